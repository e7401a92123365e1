#include "core/encoder/encoder.h"

#include "core/domain/phrase.h"
#include "core/encoder/runtime.h"

#include <cmath>

namespace traitmark {
namespace {

/// T5's buckets: one for each short distance, then wider ones up to the greatest, on each side.
torch::Tensor relativeBuckets(const EncoderConfig& config)
{
    const std::int64_t side = config.buckets / 2;
    const std::int64_t exact = side / 2;
    std::vector<std::int64_t> buckets;
    for (std::int64_t offset = -config.window; offset < config.window; ++offset) {
        std::int64_t bucket = std::abs(offset);
        if (bucket >= exact) {
            const double share = std::log(static_cast<double>(bucket) / exact) /
                                 std::log(static_cast<double>(config.maxDistance) / exact);
            bucket = std::min<std::int64_t>(exact + share * (side - exact) + 1e-9, side - 1);
        }
        buckets.push_back(offset > 0 ? side + bucket : bucket);
    }
    return torch::tensor(buckets);
}

} // namespace

Encoder::Encoder(const std::filesystem::path& folder, std::int64_t layers, torch::Device device)
    : m_config(EncoderConfig::load(folder))
{
    prepareRuntime();
    if (layers < 0 || layers > m_config.layers)
        throw std::runtime_error(Phrase::tr("The backbone in %1 has %2 layers, and %3 are needed.")
                                     .arg(folder.string(), m_config.layers, layers));
    if (layers > 0)
        m_config.layers = layers;
    m_weights = EncoderWeights::load(folder, m_config, device);
    if (m_config.family == Family::T5)
        m_buckets = relativeBuckets(m_config).to(device);
}

Hidden Encoder::embed(Operators& operators, std::span<const Tokens> sequences) const
{
    Hidden hidden;
    std::vector<std::int64_t> ids;
    std::vector<std::int64_t> positions;
    for (const Tokens& tokens : sequences) {
        const auto known = [&](int id) { return id >= 0 && id < m_config.vocabulary; };
        if (tokens.empty() || std::ssize(tokens) > m_config.window)
            throw std::runtime_error(
                Phrase::tr("A sequence is empty or longer than the encoder's window."));
        if (!std::ranges::all_of(tokens, known))
            throw std::runtime_error(
                Phrase::tr("The backbone's tokenizer does not match its weights."));
        hidden.lengths.push_back(std::ssize(tokens));
        for (std::int64_t position = 0; const int id : tokens) {
            ids.push_back(id);
            positions.push_back(position++);
        }
    }
    const auto rowsOf = [&](const torch::Tensor& table, std::vector<std::int64_t>& indices) {
        indices.resize(roundUp(std::ssize(indices), m_rowMultiple));
        return table.index_select(0, tensorOn(table.device(), indices)).to(torch::kFloat);
    };
    hidden.rows = rowsOf(m_weights.words, ids);
    hidden.bias = bias();
    if (m_config.family != Family::T5) {
        hidden.rows += rowsOf(m_weights.positions, positions);
        hidden.rows = operators.normalise(hidden.rows, m_weights.inputNorm);
    }
    hidden.rows = operators.drop(hidden.rows);
    return hidden;
}

Hidden Encoder::resume(const torch::Tensor& rows, std::vector<std::int64_t> lengths) const
{
    const std::int64_t spare = roundUp(rows.size(0), m_rowMultiple) - rows.size(0);
    return {at::constant_pad_nd(rows.to(torch::kFloat), {0, 0, 0, spare}), std::move(lengths),
            bias()};
}

torch::Tensor Encoder::bias() const
{
    return m_buckets.defined() ? m_weights.bucketBias.t().index_select(1, m_buckets)
                               : torch::Tensor();
}

Hidden Encoder::layer(Operators& operators, Hidden hidden, std::int64_t index,
                      const torch::Tensor& onlyRows) const
{
    const Layer& weights = m_weights.layers.at(index);
    // T5 normalises what goes into each half of a layer, and the others what comes out.
    const bool t5 = m_config.family == Family::T5;
    const auto before = [&](const Norm& norm) { return Around{.before = t5 ? &norm : nullptr}; };
    const auto after = [&](const Norm& norm, Activation activation) {
        return Around{activation, nullptr, hidden.rows, t5 ? nullptr : &norm};
    };
    const Sequences sequences{hidden.lengths, m_config.heads,
                              t5 ? 1 : 1 / std::sqrt(m_config.headSize), hidden.bias};

    torch::Tensor x = operators.linear(hidden.rows, weights.qkv, before(weights.attentionNorm));
    x = operators.attend(x, sequences);
    if (onlyRows.defined()) {
        x = x.index_select(0, onlyRows);
        hidden.rows = hidden.rows.index_select(0, onlyRows);
    }
    hidden.rows =
        operators.linear(x, weights.attentionOut, after(weights.attentionNorm, Activation::None));

    x = operators.linear(hidden.rows, weights.up, before(weights.feedForwardNorm));
    hidden.rows =
        operators.linear(x, weights.down, after(weights.feedForwardNorm, m_config.activation));
    return hidden;
}

torch::Tensor Encoder::output(Operators& operators, const Hidden& hidden) const
{
    if (m_config.family != Family::T5)
        return hidden.rows;
    return operators.drop(operators.normalise(hidden.rows, m_weights.outputNorm));
}

torch::Tensor Encoder::run(Operators& operators, std::span<const Tokens> sequences) const
{
    Hidden hidden = embed(operators, sequences);
    for (std::int64_t index = 0; index < m_config.layers; ++index)
        hidden = layer(operators, std::move(hidden), index);
    return output(operators, hidden);
}

std::vector<torch::Tensor> Encoder::unfreeze(std::int64_t first)
{
    m_rowMultiple = 64;
    std::vector<torch::Tensor> trained;
    const auto train = [&](std::initializer_list<torch::Tensor*> tensors) {
        for (torch::Tensor* tensor : tensors) {
            if (tensor->defined())
                trained.push_back(*tensor = tensor->detach().clone().requires_grad_());
        }
    };
    for (Layer& weights : std::span(m_weights.layers).subspan(first)) {
        for (Linear* linear : weights.linears())
            train({&linear->weight, &linear->bias});
        for (Norm* norm : {&weights.attentionNorm, &weights.feedForwardNorm})
            train({&norm->weight, &norm->bias});
    }
    train({&m_weights.outputNorm.weight});
    if (first == 0) // Every layer shares it.
        train({&m_weights.bucketBias});
    return trained;
}

std::unique_ptr<Operators> Encoder::pack(Precision precision)
{
    m_rowMultiple = 1;
    // The operators meet each layer on fixed tokens, so what they learn depends on no essay. Any
    // common words will do: the columns that stand out do so for all of them.
    const auto common = static_cast<int>(std::min<std::int64_t>(m_config.vocabulary, 10'000));
    Tokens sample(std::min<std::int64_t>(m_config.window, 64));
    for (int i = 1; i < std::ssize(sample); ++i)
        sample[i] = common / 10 + i * 7919 % (common - common / 10);

    std::unique_ptr<Operators> operators = scoringOperators(precision);
    const torch::NoGradGuard noGradients;
    Hidden hidden = embed(*operators, {&sample, 1});
    for (std::int64_t index = 0; index < m_config.layers; ++index) {
        hidden = layer(*operators, std::move(hidden), index);
        for (Linear* linear : m_weights.layers[index].linears())
            *linear = {};
    }
    return operators;
}

} // namespace traitmark
