#include "core/methods/tuned_layers.h"

#include "core/methods/standardising.h"

namespace traitmark {
namespace {

using torch::Tensor;

constexpr std::size_t maxKeptBytes = std::size_t{2} << 30;

} // namespace

TunedLayers::TunedLayers(const Recipe& recipe, Parameters& parameters, const Backbone& backbone)
    : m_top(backbone, recipe.layers, recipe.tunedLayers, parameters),
      m_pooled(std::min(recipe.pooledLayers, recipe.tunedLayers)),
      m_centre(parameters.measured("tuned_centre", {m_top.encoder().config().width})),
      m_spread(parameters.measured("tuned_spread", m_centre.sizes()))
{
    if (!parameters.loaded() && parameters.device().is_cpu() && m_top.firstTrained() > 0)
        m_frozenOperators =
            m_frozen.emplace(backbone.folder, m_top.firstTrained()).pack(backbone.precision);
}

Tensor TunedLayers::start(Essays essays, const Progress& progress)
{
    const Tensor vectors = raw(essays, progress);
    m_centre.copy_(vectors.mean(0));
    m_spread.copy_(spreadOf(vectors));
    return standardised(vectors, m_centre, m_spread);
}

void TunedLayers::finish()
{
    m_kept.clear();
    m_frozenOperators.reset();
    m_frozen.reset();
    m_top.finish();
}

Tensor TunedLayers::encode(Essays essays, const Progress& progress) const
{
    return standardised(raw(essays, progress), m_centre, m_spread);
}

std::vector<Shard> TunedLayers::shards(Essays essays, const Tensor& gradient) const
{
    std::vector<Shard> result;
    for (const Selection& hand : m_top.deal(essays)) {
        std::vector<const EssayInput*> own(hand.size());
        std::ranges::transform(hand, own.begin(), [&](std::size_t place) { return essays[place]; });
        const std::vector<std::int64_t> rows(hand.begin(), hand.end());
        result.emplace_back([=, this] {
            const Tensor slope = (standardised(pass(own), m_centre, m_spread) *
                                  gradient.index_select(0, tensorOn(gradient.device(), rows)))
                                     .sum();
            return slope - slope.detach(); // It adds a gradient, and nothing to the loss.
        });
    }
    return result;
}

Tensor TunedLayers::raw(Essays essays, const Progress& progress) const
{
    return m_top.readAll(essays.size(), progress, [&](std::size_t first, std::size_t count) {
        return pass(essays.subspan(first, count));
    });
}

Tensor TunedLayers::pass(Essays essays) const
{
    const Encoder& encoder = m_top.encoder();
    const Windows windows(essays, encoder.config().window);
    const std::shared_ptr<Operators> operators = m_top.operators();
    Hidden hidden;
    if (m_frozen) {
        std::vector<Tensor> rows(essays.size());
        std::ranges::transform(essays, rows.begin(),
                               [&](auto* essay) { return frozenRows(essay); });
        hidden = encoder.resume(torch::cat(rows), windows.lengths);
    } else {
        hidden = encoder.embed(*operators, windows.tokens);
    }
    const std::int64_t layers = encoder.config().layers;
    Tensor sum = torch::zeros({}, m_centre.device());
    for (std::int64_t index = m_frozen ? m_top.firstTrained() : 0; index < layers; ++index) {
        hidden = encoder.layer(*operators, std::move(hidden), index);
        if (index >= layers - m_pooled)
            sum = sum + encoder.output(*operators, hidden);
    }
    return windows.perEssay(windows.meanOfEach(sum)) / m_pooled;
}

Tensor TunedLayers::frozenRows(const EssayInput* essay) const
{
    std::unique_lock lock(m_mutex);
    if (const auto found = m_kept.find(essay); found != m_kept.end())
        return found->second;
    lock.unlock();

    const torch::NoGradGuard noGradients;
    Hidden hidden =
        m_frozen->embed(*m_frozenOperators, essay->tokens.windows(m_frozen->config().window));
    for (std::int64_t index = 0; index < m_frozen->config().layers; ++index)
        hidden = m_frozen->layer(*m_frozenOperators, std::move(hidden), index);
    Tensor rows = hidden.rows.to(torch::kBFloat16);

    lock.lock();
    if (m_keptBytes + rows.nbytes() <= maxKeptBytes && m_kept.emplace(essay, rows).second)
        m_keptBytes += rows.nbytes();
    return rows;
}

} // namespace traitmark
