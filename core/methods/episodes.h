#pragma once

#include "core/methods/dataset.h"
#include "core/methods/recipe.h"

#include <random>

namespace traitmark {

/// An essay's part in an episode.
struct Shot {
    /// Its place in the selection that the episodes are drawn from.
    std::int64_t essay = 0;
    /// Below commonLevels.
    std::int64_t label = 0;
    /// Its rating on the common scale; in a binary episode, its label.
    float position = 0;
    std::int64_t prompt = 0;
};

/// One of MAPLE's tasks: tell the queries' classes from the support's, which are of other prompts.
struct Episode {
    int trait = 0;
    std::vector<Shot> support;
    std::vector<Shot> queries;
};

/// The episodes of one step, whose shots are places among the lesson's own essays.
struct Lesson {
    std::vector<Episode> episodes;
    /// Places in the selection. Each essay is here once, or once for each trait where the rubric
    /// is an input; the first is then repeated, so that the number of them recurs.
    std::vector<std::int64_t> essays;
    /// In step with the essays.
    std::vector<std::int64_t> traits;
    /// For dropout.
    std::uint32_t seed = 0;
};

class EpisodeSampler {
public:
    /// Throws where the essays allow no episode of the recipe's kind.
    EpisodeSampler(const Dataset& dataset, const Selection& selection, Recipe recipe);

    std::int64_t stepsPerEpoch() const;
    /// The episodes of one step; there is at least one.
    std::vector<Episode> draw(std::mt19937& random) const;
    /// It depends on the step and the recipe's seed alone.
    Lesson lesson(std::int64_t step) const;

    /// Every rated essay of a trait.
    const std::vector<Shot>& rated(int trait) const { return m_rated[trait]; }

private:
    std::vector<Episode> drawPooled(std::mt19937& random) const;
    std::optional<Episode> drawTask(std::mt19937& random) const;

    Recipe m_recipe;
    std::int64_t m_essayCount = 0;
    std::size_t m_promptCount;
    std::vector<std::vector<Shot>> m_rated;
    /// Each trait and prompt that has ratings.
    std::vector<std::pair<int, int>> m_tasks;
};

} // namespace traitmark
