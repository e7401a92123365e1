#include "core/methods/trainer.h"

#include "core/domain/parallel.h"
#include "core/domain/phrase.h"

#include <torch/autograd.h>

namespace traitmark {
namespace {

using torch::Tensor;
using Clock = std::chrono::steady_clock;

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

Optimiser::Optimiser(const NamedTensors& tensors, const Recipe& recipe, std::int64_t totalSteps)
    : m_recipe(recipe), m_totalSteps(totalSteps)
{
    for (const auto& [name, tensor] : tensors) {
        if (!tensor.requires_grad())
            continue;
        m_trained.push_back(tensor);
        m_means.push_back(m_state["mean/" + name] = torch::zeros_like(tensor));
        m_squares.push_back(m_state["square/" + name] = torch::zeros_like(tensor));
        const bool tuned = !recipe.isMlpas() && name.starts_with(encoderPrefix);
        m_rates.push_back(tuned ? recipe.tunedRate : recipe.rate);
    }
}

double Optimiser::differentiate(std::span<const Shard> shards, std::vector<Tensor>& sums) const
{
    std::vector<std::vector<Tensor>> parts(shards.size());
    std::vector<double> losses(shards.size());
    parallelFor(shards.size(), [&](std::size_t shard) {
        const Tensor loss = shards[shard]();
        parts[shard] = torch::autograd::grad({loss}, m_trained, {}, false, false, true);
        losses[shard] = loss.item<double>();
    });
    parallelFor(sums.size(), [&](std::size_t i) {
        for (const std::vector<Tensor>& part : parts) {
            if (part[i].defined())
                sums[i] = sums[i].defined() ? sums[i].add_(part[i]) : part[i].contiguous();
        }
    });
    return std::ranges::fold_left(losses, 0.0, std::plus());
}

double Optimiser::step(std::int64_t index, const std::vector<Shard>& shards)
{
    // No more at once than there are threads, since each has gradients as large as the model.
    std::vector<Tensor> gradients(m_trained.size());
    double loss = 0;
    for (std::size_t first = 0; first < shards.size(); first += threadCount()) {
        const std::size_t count = std::min(threadCount(), shards.size() - first);
        loss += differentiate(std::span(shards).subspan(first, count), gradients);
    }
    if (!std::isfinite(loss))
        throw std::runtime_error(Phrase::tr("Training has diverged. Try a lower rate."));

    const double warmUp = std::max(1.0, 0.05 * m_totalSteps);
    const double share =
        std::min((index + 1) / warmUp, 1 - static_cast<double>(index) / m_totalSteps);
    const Tensor steps = torch::full({}, index + 1.0, m_trained.front().options());
    parallelFor(m_trained.size(), [&](std::size_t i) {
        if (!gradients[i].defined())
            return;
        const torch::NoGradGuard noGradients;
        const double decay = m_trained[i].dim() > 1 ? m_recipe.weightDecay : 0;
        at::_fused_adamw_(m_trained[i], gradients[i], m_means[i], m_squares[i], {}, steps,
                          m_rates[i] * share, 0.9, 0.99, decay, 1e-8, false, false);
    });
    return loss;
}

void drill(const NamedTensors& tensors, const Recipe& recipe, std::int64_t steps,
           const std::function<Tensor(std::int64_t)>& loss, const Progress& progress)
{
    Optimiser optimiser(tensors, recipe, steps);
    for (std::int64_t step = 0; step < steps; ++step) {
        progress.check();
        optimiser.step(step, {[&] { return loss(step); }});
    }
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
    const auto save = [&] {
        if (watch.saveCheckpoint)
            watch.saveCheckpoint(state.bytes());
        saved = Clock::now();
    };
    const auto judgeEpoch = [&] {
        course.settle();
        state.agreements.push_back(devAgreement());
        if (state.epochsSinceBest() == 0)
            copyInto(best, [&](const auto& name) { return tensors.at(name); });
        return state.agreements.back();
    };
    const auto epochIsOver = [&] {
        return state.step / course.stepsPerEpoch > std::ssize(state.agreements);
    };
    try {
        if (epochIsOver())
            judgeEpoch();
        while (state.step < total && state.epochsSinceBest() < recipe.patience) {
            if (Clock::now() - saved > watch.checkpointInterval)
                save();
            watch.progress.report(Stage::Training, state.step, total);
            TrainingPoint point{.loss = optimiser.step(state.step, course.shards(state.step))};
            point.at = static_cast<double>(++state.step) / course.stepsPerEpoch;
            if (epochIsOver())
                point.devAgreement = judgeEpoch();
            if (watch.onPoint)
                watch.onPoint(point);
        }
    } catch (const Cancelled&) {
        save();
        throw;
    }
    save();
    copyInto(tensors, [&](const auto& name) { return best.at(name); });
}

} // namespace traitmark
