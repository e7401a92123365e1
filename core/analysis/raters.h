#pragma once

#include "core/analysis/figure.h"

#include <cstdint>
#include <span>
#include <vector>

namespace traitmark {

/// One rater's level for one trait of an essay.
struct GivenScore {
    std::size_t rater = 0;
    double level = 0;
    /// In seconds from any fixed moment.
    std::int64_t time = 0;
};

/// The judgements of one essay, in the order they were made, at most one a rater.
using GivenScores = std::vector<GivenScore>;

struct RaterFigures {
    std::size_t rater = 0;
    std::size_t ratings = 0;
    double mean = 0;
    /// Raters are linked, directly or through others, by the essays that they share. Severities
    /// can only be compared within such a panel, where they sum to zero. Counted from 0.
    std::size_t panel = 0;
    /// How many points lower than the panel's average rater they put the same essay: the least
    /// squares fit of level = essay - severity, with its normal interval.
    Figure severity;
    /// How much their severity rose between their first shared essay and their last.
    Figure drift;
    /// Their severity in each of up to five equal runs of their shared essays, earliest first.
    std::vector<double> course;
};

struct RaterPair {
    std::size_t first = 0;
    std::size_t second = 0;
    Figure qwk;
};

struct RaterStudy {
    /// Those who gave a rating, in the order of their numbers.
    std::vector<RaterFigures> raters;
    /// Those who share an essay, the lower number first.
    std::vector<RaterPair> pairs;
    /// How many panels have two raters or more.
    std::size_t panels = 0;
};

RaterStudy studyRaters(std::span<const GivenScores> essays);

} // namespace traitmark
