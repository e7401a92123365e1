#include "core/encoder/config.h"

#include "core/domain/phrase.h"
#include "core/encoder/matrix.h"

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>

namespace traitmark {
namespace {

using nlohmann::json;

/// Refuses a setting that would change the arithmetic in a way that we do not follow.
void expect(const json& file, const char* key, const json& only)
{
    if (file.value(key, only) != only)
        throw std::runtime_error(Phrase::tr("%1 is %2, and only %3 is supported")
                                     .arg(key, file[key].dump(), only.dump()));
}

EncoderConfig t5(const json& file)
{
    const bool gated = file.value("feed_forward_proj", "") == "gated-gelu";
    expect(file, "feed_forward_proj", gated ? "gated-gelu" : "relu");
    return {.family = Family::T5,
            .width = file.at("d_model"),
            .heads = file.at("num_heads"),
            .headSize = file.at("d_kv"),
            .hiddenWidth = file.at("d_ff"),
            .layers = file.at("num_layers"),
            .activation = gated ? Activation::GatedGelu : Activation::Relu,
            .epsilon = file.value("layer_norm_epsilon", 1e-6),
            .buckets = file.value("relative_attention_num_buckets", 32),
            .maxDistance = file.value("relative_attention_max_distance", 128)};
}

EncoderConfig bert(const json& file, Family family)
{
    expect(file, "hidden_act", "gelu");
    expect(file, "position_embedding_type", "absolute");
    const int positions = file.value("max_position_embeddings", 512);
    return {.family = family,
            .width = file.at("hidden_size"),
            .heads = file.at("num_attention_heads"),
            .hiddenWidth = file.at("intermediate_size"),
            .layers = file.at("num_hidden_layers"),
            .window = std::min(512, family == Family::Roberta ? positions - 2 : positions),
            .epsilon = file.value("layer_norm_eps", 1e-12)};
}

EncoderConfig bart(const json& file)
{
    expect(file, "activation_function", "gelu");
    expect(file, "scale_embedding", false);
    return {.family = Family::Bart,
            .width = file.at("d_model"),
            .heads = file.at("encoder_attention_heads"),
            .hiddenWidth = file.at("encoder_ffn_dim"),
            .layers = file.at("encoder_layers"),
            .window = std::min(512, file.value("max_position_embeddings", 1024)),
            .epsilon = 1e-5};
}

EncoderConfig ofType(const json& file)
{
    const std::string type = file.at("model_type");
    if (type == "t5")
        return t5(file);
    if (type == "bert")
        return bert(file, Family::Bert);
    if (type == "roberta" || type == "xlm-roberta")
        return bert(file, Family::Roberta);
    if (type == "bart")
        return bart(file);
    throw std::runtime_error(Phrase::tr("the architecture is \"%1\", and only t5, bert, roberta, "
                                        "xlm-roberta and bart are supported")
                                 .arg(type));
}

} // namespace

EncoderConfig EncoderConfig::load(const std::filesystem::path& folder)
{
    const auto path = folder / "config.json";
    try {
        std::ifstream stream(path);
        if (!stream)
            throw std::runtime_error(Phrase::tr("it cannot be opened"));
        const json file = json::parse(stream);
        const auto fitsNoInteger = [](const json& value) {
            return value.is_number() && (value > 1e9 || value < -1e9);
        };
        if (std::ranges::any_of(file, fitsNoInteger))
            throw std::runtime_error(Phrase::tr("its description is damaged"));
        EncoderConfig config = ofType(file);
        config.vocabulary = file.at("vocab_size");
        if (std::min({config.heads, config.layers, config.vocabulary, config.window - 2}) < 1)
            throw std::runtime_error(Phrase::tr("it gives no heads, layers, words or positions"));
        if (config.layers > 1000)
            throw std::runtime_error(Phrase::tr("it gives over a thousand layers"));
        if (config.family != Family::T5)
            config.headSize = config.width / config.heads;
        else if (config.buckets < 4 || config.maxDistance < config.buckets)
            throw std::runtime_error(
                Phrase::tr("its relative positions have too few buckets or too many"));
        for (const std::int64_t size : {config.width, config.headSize, config.hiddenWidth}) {
            if (size < 1 || size % laneCount != 0)
                throw std::runtime_error(
                    Phrase::tr("its widths must be multiples of 16, and one is %1").arg(size));
        }
        return config;
    } catch (const std::exception& error) {
        throw std::runtime_error(Phrase::tr("Cannot use %1: %2.").arg(path.string(), error.what()));
    }
}

} // namespace traitmark
