#include "core/methods/trainer.h"

#include "core/domain/parallel.h"

#include <torch/autograd.h>

namespace traitmark {
namespace {

using torch::Tensor;
using Clock = std::chrono::steady_clock;

constexpr auto checkpointInterval = std::chrono::minutes(2);

void copyInto(const NamedTensors& targets, const std::function<Tensor(const std::string&)>& source)
{
    const torch::NoGradGuard noGradients;
    for (const auto& [name, tensor] : targets)
        tensor.copy_(source(name));
}

/// All that a run needs in order to go on.
struct RunState {
    std::int64_t step = 0;
    /// One for each finished epoch.
    std::vector<double> agreements;
    NamedTensors tensors;

    std::int64_t epochsSinceBest() const
    {
        return agreements.end() - std::ranges::max_element(agreements) - 1;
    }

    std::string bytes() const
    {
        return toSafetensors(tensors, {{"step", std::to_string(step)},
                                       {"agreements", nlohmann::json(agreements).dump()}});
    }

    void restore(const SafetensorsFile& file)
    {
        step = std::stoll(file.metadata("step"));
        nlohmann::json::parse(file.metadata("agreements")).get_to(agreements);
        copyInto(tensors,
                 [&](const auto& name) { return file.tensor(name, tensors[name].sizes()); });
    }
};

} // namespace

std::vector<std::vector<std::size_t>> dealToThreads(const std::vector<std::size_t>& sizes)
{
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return sizes[i]; });
    std::vector<std::vector<std::size_t>> hands(std::min(sizes.size(), threadCount()));
    std::vector<std::size_t> loads(hands.size());
    for (const std::size_t piece : order) {
        const auto lightest = std::ranges::min_element(loads) - loads.begin();
        hands[lightest].push_back(piece);
        loads[lightest] += sizes[piece];
    }
    return hands;
}

Optimiser::Optimiser(const NamedTensors& tensors, const Recipe& recipe, std::int64_t totalSteps)
    : m_recipe(recipe), m_totalSteps(totalSteps)
{
    for (const auto& [name, tensor] : tensors) {
        if (!tensor.requires_grad())
            continue;
        m_trained.push_back(tensor);
        m_means.push_back(m_state["mean/" + name] = torch::zeros_like(tensor));
        m_squares.push_back(m_state["square/" + name] = torch::zeros_like(tensor));
    }
}

double Optimiser::step(std::int64_t index, const std::vector<Shard>& shards)
{
    std::vector<std::vector<Tensor>> parts(shards.size());
    std::vector<double> losses(shards.size());
    parallelFor(shards.size(), [&](std::size_t shard) {
        const Tensor loss = shards[shard]();
        losses[shard] = loss.item<double>();
        parts[shard] = torch::autograd::grad({loss}, m_trained, {}, false, false, true);
    });
    const double loss = std::accumulate(losses.begin(), losses.end(), 0.0);
    if (!std::isfinite(loss))
        throw std::runtime_error("Training has diverged. Try a lower rate.");

    const double warmUp = std::max(1.0, 0.05 * m_totalSteps);
    const double rate = m_recipe.rate * std::min((index + 1) / warmUp,
                                                 1 - static_cast<double>(index) / m_totalSteps);
    parallelFor(m_trained.size(), [&](std::size_t i) {
        const torch::NoGradGuard noGradients;
        Tensor gradient;
        for (const std::vector<Tensor>& part : parts) {
            if (part[i].defined())
                gradient = gradient.defined() ? gradient.add_(part[i]) : part[i].contiguous();
        }
        if (!gradient.defined())
            return;
        const Tensor steps = torch::full({}, index + 1.0, gradient.options());
        const double decay = m_trained[i].dim() > 1 ? m_recipe.weightDecay : 0;
        at::_fused_adamw_(m_trained[i], gradient, m_means[i], m_squares[i], {}, steps, rate, 0.9,
                          0.99, decay, 1e-8, false, false);
    });
    return loss;
}

void runTraining(const NamedTensors& tensors, const Recipe& recipe, const Course& course,
                 const std::function<double()>& devAgreement, const TrainingWatch& watch)
{
    const std::int64_t total = course.stepsPerEpoch * recipe.epochs;
    Optimiser optimiser(tensors, recipe, total);
    RunState state{.tensors = optimiser.state()};
    NamedTensors best;
    for (const auto& [name, tensor] : tensors) {
        state.tensors["now/" + name] = tensor;
        state.tensors["best/" + name] = best[name] = tensor.detach().clone();
    }
    if (std::filesystem::exists(watch.checkpoint))
        state.restore(SafetensorsFile(watch.checkpoint));

    auto saved = Clock::now();
    while (state.step < total && state.epochsSinceBest() < recipe.patience) {
        const bool due = Clock::now() - saved > checkpointInterval;
        if (watch.saveCheckpoint && (due || watch.progress.stop.stop_requested())) {
            watch.saveCheckpoint(state.bytes());
            saved = Clock::now();
        }
        watch.progress.report(Stage::Training, state.step, total);

        TrainingPoint point{.loss = optimiser.step(state.step, course.shards(state.step))};
        point.at = static_cast<double>(++state.step) / course.stepsPerEpoch;
        if (state.step % course.stepsPerEpoch == 0) {
            course.settle();
            point.devAgreement = state.agreements.emplace_back(devAgreement());
            if (state.epochsSinceBest() == 0)
                copyInto(best, [&](const auto& name) { return tensors.at(name); });
        }
        if (watch.onPoint)
            watch.onPoint(point);
    }
    copyInto(tensors, [&](const auto& name) { return best.at(name); });
}

} // namespace traitmark
