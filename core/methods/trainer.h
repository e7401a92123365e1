#pragma once

#include "core/encoder/safetensors.h"
#include "core/methods/recipe.h"
#include "core/methods/training_watch.h"

#include <random>
#include <span>

namespace traitmark {

/// Part of one step's loss. A step's shards run side by side, and their gradients are added.
using Shard = std::function<torch::Tensor()>;

/// What a method gives the training loop.
struct Course {
    std::int64_t stepsPerEpoch = 1;
    /// A step must depend on its number and the recipe's seed alone, so that a run can resume.
    std::function<std::vector<Shard>(std::int64_t step)> shards;
    /// Brings the tensors that are measured up to date with the trained ones.
    std::function<void()> settle = [] {};
};

/// The random numbers for one purpose at one point of a run.
inline std::mt19937 randomFor(const Recipe& recipe, std::int64_t point, std::uint32_t purpose = 0)
{
    std::seed_seq seeds{recipe.seed, static_cast<std::uint32_t>(point), purpose};
    return std::mt19937(seeds);
}

/// The names of a backbone's tensors start with this.
inline const std::string encoderPrefix = "encoder.";

/// AdamW on the tensors that require gradients, at a rate that warms up and then falls to zero.
class Optimiser {
public:
    Optimiser(const NamedTensors& tensors, const Recipe& recipe, std::int64_t totalSteps);

    /// Gives the loss.
    double step(std::int64_t index, const std::vector<Shard>& shards);

    /// The running averages, for a checkpoint to save and restore.
    const NamedTensors& state() const { return m_state; }

private:
    /// Gives the loss, and adds the gradients to those given.
    double differentiate(std::span<const Shard> shards, std::vector<torch::Tensor>& sums) const;

    std::vector<torch::Tensor> m_trained;
    std::vector<torch::Tensor> m_means;
    std::vector<torch::Tensor> m_squares;
    std::vector<double> m_rates;
    NamedTensors m_state;
    Recipe m_recipe;
    std::int64_t m_totalSteps;
};

/// Takes a few quick steps, outside the epochs and the checkpoints.
void drill(const NamedTensors& tensors, const Recipe& recipe, std::int64_t steps,
           const std::function<torch::Tensor(std::int64_t step)>& loss, const Progress& progress);

/// The one training loop. It leaves `tensors` as they were after the epoch with the highest
/// `devAgreement`.
void runTraining(const NamedTensors& tensors, const Recipe& recipe, const Course& course,
                 const std::function<double()>& devAgreement, const TrainingWatch& watch);

} // namespace traitmark
