#include "core/methods/trained_encoder.h"

#include "core/domain/parallel.h"
#include "core/domain/phrase.h"
#include "core/methods/trainer.h"

namespace traitmark {
namespace {

using torch::Tensor;

/// How many essays a pass takes at most.
constexpr std::size_t processorPass = 4;
constexpr std::size_t acceleratorPass = 32;

} // namespace

Windows::Windows(std::span<const EssayInput* const> essays, std::int64_t size, std::int64_t spare)
{
    for (std::int64_t owner = 0; const EssayInput* essay : essays) {
        EssayTokens own = essay->tokens;
        own.prefix.insert(own.prefix.begin(), spare, 0);
        for (Tokens& window : own.windows(size)) {
            lengths.push_back(std::ssize(window));
            owners.push_back(owner);
            tokens.push_back(std::move(window));
        }
        ++owner;
    }
}

Tensor Windows::perEssay(const Tensor& perWindow) const
{
    const Tensor weights = torch::one_hot(torch::tensor(owners)).t() * torch::tensor(lengths);
    const Tensor shares = (weights / weights.sum(1, true)).to(perWindow.device(), true);
    return torch::tensordot(shares, perWindow, {1}, {0});
}

Tensor Windows::meanOfEach(const Tensor& rows) const
{
    const Tensor sizes = torch::tensor(lengths);
    const Tensor members = torch::one_hot(torch::repeat_interleave(sizes)).t();
    return (members / sizes.unsqueeze(1))
        .to(rows.device(), true)
        .mm(rows.narrow(0, 0, members.size(1)));
}

TrainedEncoder::TrainedEncoder(const Backbone& backbone, int layers, int trained,
                               Parameters& parameters)
    : m_encoder(backbone.folder, layers, parameters.device()),
      m_firstTrained(trained > 0 ? m_encoder.config().layers - trained : 0),
      m_device(parameters.device()), m_precision(backbone.precision)
{
    if (m_firstTrained < 0) {
        throw std::runtime_error(Phrase::tr("%1 layers cannot be tuned where %2 are run.")
                                     .arg(trained, m_encoder.config().layers));
    }
    for (int index = 0; const Tensor& tensor : m_encoder.unfreeze(m_firstTrained))
        parameters.trained(encoderPrefix + std::to_string(index++), tensor);
    if (parameters.loaded())
        finish();
}

std::shared_ptr<Operators> TrainedEncoder::operators(double dropout, std::uint32_t seed) const
{
    if (m_packed)
        return m_packed;
    return trainingOperators(
        m_device.is_cpu() ? Processor::current().forTraining() : Precision::Bf16, dropout, seed);
}

void TrainedEncoder::finish()
{
    if (m_device.is_cpu())
        m_packed = m_encoder.pack(m_precision);
}

Tensor TrainedEncoder::readAll(std::size_t count, const Progress& progress,
                               const std::function<Tensor(std::size_t, std::size_t)>& pass) const
{
    const std::size_t size = m_device.is_cpu() ? 1 : acceleratorPass;
    std::vector<Tensor> results((count + size - 1) / size);
    parallelFor(results.size(), [&](std::size_t i) {
        progress.check();
        const torch::NoGradGuard noGradients;
        results[i] = pass(i * size, std::min(size, count - i * size));
    });
    return torch::cat(results);
}

std::vector<Selection> TrainedEncoder::deal(std::span<const EssayInput* const> essays) const
{
    std::vector<std::size_t> sizes(essays.size());
    std::ranges::transform(essays, sizes.begin(),
                           [](const EssayInput* essay) { return essay->tokens.body.size() + 1; });
    const std::size_t abreast = m_device.is_cpu() ? threadCount() : 1;
    const std::size_t round = abreast * (m_device.is_cpu() ? processorPass : acceleratorPass);
    return dealBySize(sizes, (essays.size() + round - 1) / round * abreast);
}

std::vector<Selection> dealBySize(std::span<const std::size_t> sizes, std::size_t most)
{
    Selection order(sizes.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return sizes[i]; });
    std::vector<Selection> hands(std::min(sizes.size(), most));
    std::vector<std::size_t> loads(hands.size());
    for (const std::size_t place : order) {
        const auto lightest = std::ranges::min_element(loads) - loads.begin();
        hands[lightest].push_back(place);
        loads[lightest] += sizes[place];
    }
    return hands;
}

} // namespace traitmark
