#pragma once

#include "core/analysis/figure.h"
#include "core/domain/scale.h"

#include <compare>
#include <vector>

namespace traitmark {

/// An essay with all its human ratings, at least one, and the model's score.
struct TrueScoreCase {
    std::vector<double> ratings;
    double model = 0;

    auto operator<=>(const TrueScoreCase&) const = default;
};

/// How well the model predicts the true score, that is, the mean of endlessly many ratings.
struct TrueScores {
    /// 1 - meanSquaredError / variance.
    Figure prmse;
    /// Of one rating about the true score.
    std::optional<double> errorVariance;
    std::optional<double> variance;
    std::optional<double> meanSquaredError;
};

/// Needs some essays that were rated more than once.
TrueScores trueScoresOf(std::vector<TrueScoreCase> essays);

/// Krippendorff's ordinal alpha. Each entry holds the ratings of one essay, by whomever; essays
/// with fewer than two do not count.
Figure alphaOf(const std::vector<std::vector<double>>& essays, const Scale& scale);

} // namespace traitmark
