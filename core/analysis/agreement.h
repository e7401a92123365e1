#pragma once

#include "core/analysis/figure.h"
#include "core/domain/scale.h"

#include <array>
#include <compare>
#include <span>
#include <vector>

namespace traitmark {

/// Two scores of one essay. Neither need be a level of the scale.
struct Pair {
    double reference = 0;
    double other = 0;

    auto operator<=>(const Pair&) const = default;
};

enum class Statistic { Qwk, Pearson, Kappa, Exact, Adjacent, Smd, Rmse, R2 };

inline constexpr std::array allStatistics{Statistic::Qwk,   Statistic::Pearson,  Statistic::Kappa,
                                          Statistic::Exact, Statistic::Adjacent, Statistic::Smd,
                                          Statistic::Rmse,  Statistic::R2};

/// A figure for each Statistic. Kappa, and exact and adjacent agreement (in percent), count each
/// score at its nearest level; the others take the scores as they are.
struct Agreement {
    std::array<Figure, allStatistics.size()> figures;

    static Agreement undefined(Undefined why, std::size_t n = 0);

    const Figure& operator[](Statistic statistic) const
    {
        return figures[static_cast<std::size_t>(statistic)];
    }
    std::size_t n() const { return figures.front().n; }

    bool operator==(const Agreement&) const = default;
};

/// What is compared. The SMD of two peers is over their pooled standard deviation.
enum class Sides { ModelWithReference, Peers };

Agreement agreementOf(std::vector<Pair> pairs, const Scale& scale, Sides sides);

/// Only the QWK, at a fraction of the cost.
Figure qwkOf(std::vector<Pair> pairs);

/// An essay that two people and the model scored.
struct Triple {
    double first = 0;
    double second = 0;
    double model = 0;

    auto operator<=>(const Triple&) const = default;
};

/// The model's agreement with the first rating, minus that of the second rating with the first.
Agreement degradationOf(std::vector<Triple> essays, const Scale& scale);

/// The scores that one side gave.
struct Summary {
    double mean = 0;
    /// With the divisor N - 1.
    double sd = 0;
    double min = 0;
    double max = 0;
};

/// Of the reference and of the other side; all 0 without a pair.
std::array<Summary, 2> summariesOf(std::span<const Pair> pairs);

/// A group's mean of z(other) - z(reference), with z from the summaries of all essays.
Figure dsmOf(std::vector<Pair> group, const std::array<Summary, 2>& all);

/// The index of the level nearest to `score`.
std::size_t levelIndex(const Scale& scale, double score);

} // namespace traitmark
