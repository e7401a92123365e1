#include "core/encoder/weights.h"

#include "core/domain/parallel.h"
#include "core/domain/phrase.h"
#include "core/encoder/safetensors.h"

namespace traitmark {
namespace {

using Names = std::vector<std::string>;

/// What a family calls the parts of a layer.
struct LayerNames {
    std::string prefix;
    Names qkv;
    std::string attentionOut;
    std::string attentionNorm;
    Names up;
    std::string down;
    std::string feedForwardNorm;
};

LayerNames layerNames(const EncoderConfig& config)
{
    if (config.family == Family::T5) {
        const std::string dense = "layer.1.DenseReluDense.";
        return {"encoder.block.",
                {"layer.0.SelfAttention.q", "layer.0.SelfAttention.k", "layer.0.SelfAttention.v"},
                "layer.0.SelfAttention.o",
                "layer.0.layer_norm",
                config.activation == Activation::GatedGelu ? Names{dense + "wi_0", dense + "wi_1"}
                                                           : Names{dense + "wi"},
                dense + "wo",
                "layer.1.layer_norm"};
    }
    if (config.family == Family::Bart) {
        return {"encoder.layers.",
                {"self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"},
                "self_attn.out_proj",
                "self_attn_layer_norm",
                {"fc1"},
                "fc2",
                "final_layer_norm"};
    }
    return {"encoder.layer.",
            {"attention.self.query", "attention.self.key", "attention.self.value"},
            "attention.output.dense",
            "attention.output.LayerNorm",
            {"intermediate.dense"},
            "output.dense",
            "output.LayerNorm"};
}

class Reader {
public:
    Reader(const std::filesystem::path& folder, const EncoderConfig& config, torch::Device device)
        : m_file(folder / "model.safetensors"), m_config(config), m_device(device)
    {
    }

    /// The first of `names` that the file has, with or without the prefix of a task's model.
    torch::Tensor stored(const Names& names, torch::IntArrayRef shape) const
    {
        for (const std::string& name : names) {
            for (const char* prefix : {"", "bert.", "roberta.", "model."}) {
                if (m_file.contains(prefix + name))
                    return m_file.tensor(prefix + name, shape).to(m_device);
            }
        }
        m_file.fail(Phrase::tr("it has no tensor %1").arg(names.front()));
    }

    torch::Tensor floats(const Names& names, torch::IntArrayRef shape) const
    {
        return stored(names, shape).to(torch::kFloat);
    }

    /// One row for each position of the window, after `skipped` that no token gets.
    torch::Tensor positions(const std::string& name, std::int64_t skipped) const
    {
        const torch::Tensor table = floats({name}, {-1, m_config.width});
        if (table.size(0) < skipped + m_config.window)
            m_file.fail(Phrase::tr("%1 has fewer positions than config.json says").arg(name));
        return table.narrow(0, skipped, m_config.window);
    }

    Norm norm(const std::string& name) const
    {
        return {floats({name + ".weight", name + ".gamma"}, m_config.width).clone(),
                hasBiases() ? floats({name + ".bias", name + ".beta"}, m_config.width).clone()
                            : torch::Tensor(),
                m_config.epsilon};
    }

    Linear linear(const std::string& at, const Names& parts, std::int64_t out,
                  std::int64_t in) const
    {
        std::vector<torch::Tensor> weights;
        std::vector<torch::Tensor> biases;
        for (const std::string& part : parts) {
            weights.push_back(floats({at + part + ".weight"}, {out, in}));
            if (hasBiases())
                biases.push_back(floats({at + part + ".bias"}, out));
        }
        return {weights.size() == 1 ? weights.front() : torch::cat(weights),
                biases.empty() ? torch::Tensor() : torch::cat(biases)};
    }

    Layer layer(std::int64_t index) const
    {
        const LayerNames names = layerNames(m_config);
        const std::string at = names.prefix + std::to_string(index) + ".";
        const std::int64_t inner = m_config.heads * m_config.headSize;
        return {linear(at, names.qkv, inner, m_config.width),
                linear(at, {names.attentionOut}, m_config.width, inner),
                linear(at, names.up, m_config.hiddenWidth, m_config.width),
                linear(at, {names.down}, m_config.width, m_config.hiddenWidth),
                norm(at + names.attentionNorm),
                norm(at + names.feedForwardNorm)};
    }

private:
    bool hasBiases() const { return m_config.family != Family::T5; }

    SafetensorsFile m_file;
    const EncoderConfig& m_config;
    torch::Device m_device;
};

} // namespace

EncoderWeights EncoderWeights::load(const std::filesystem::path& folder,
                                    const EncoderConfig& config, torch::Device device)
{
    const Reader read(folder, config, device);
    EncoderWeights weights;
    weights.words = read.stored({"embeddings.word_embeddings.weight", "shared.weight",
                                 "encoder.embed_tokens.weight", "decoder.embed_tokens.weight"},
                                {config.vocabulary, config.width});
    if (config.family == Family::T5) {
        weights.bucketBias =
            read.floats({"encoder.block.0.layer.0.SelfAttention.relative_attention_bias.weight"},
                        {config.buckets, config.heads});
        weights.outputNorm = read.norm("encoder.final_layer_norm");
    } else if (config.family == Family::Bart) {
        weights.positions = read.positions("encoder.embed_positions.weight", 2);
        weights.inputNorm = read.norm("encoder.layernorm_embedding");
    } else {
        // Every token is of the first type, so that type's vector joins the positions.
        weights.positions =
            read.positions("embeddings.position_embeddings.weight",
                           config.family == Family::Roberta ? 2 : 0) +
            read.floats({"embeddings.token_type_embeddings.weight"}, {-1, config.width})[0];
        weights.inputNorm = read.norm("embeddings.LayerNorm");
    }
    weights.layers.resize(config.layers);
    parallelFor(config.layers,
                [&](std::size_t index) { weights.layers[index] = read.layer(index); });
    return weights;
}

} // namespace traitmark
