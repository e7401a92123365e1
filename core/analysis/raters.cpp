#include "core/analysis/raters.h"

#include "core/analysis/agreement.h"
#include "core/analysis/bootstrap.h"
#include "core/analysis/moments.h"

#include <cmath>
#include <map>
#include <utility>

namespace traitmark {
namespace {

using Matrix = std::vector<std::vector<double>>;

constexpr std::size_t fewestForDrift = 20;
constexpr std::size_t fewestInRun = 10;
constexpr std::size_t mostRuns = 5;

/// Gauss-Jordan in place; a positive definite matrix needs no pivoting.
void invert(Matrix& matrix)
{
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double scale = 1 / std::exchange(matrix[pivot][pivot], 1);
        for (double& value : matrix[pivot])
            value *= scale;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == pivot)
                continue;
            const double factor = std::exchange(matrix[row][pivot], 0);
            for (std::size_t column = 0; column < matrix.size(); ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
}

/// The normal equations of level = essay - severity, with the essays eliminated.
struct Equations {
    Matrix laplacian;
    std::vector<double> right;
    /// Of each rater, the essays that they share with another.
    std::vector<std::size_t> shared;
    /// The squares of the levels about their essays' means, and their degrees of freedom.
    double squares = 0;
    double freedom = 0;
};

Equations equationsOf(std::span<const GivenScores> essays, std::size_t raters)
{
    Equations result{Matrix(raters, std::vector<double>(raters)), std::vector<double>(raters),
                     std::vector<std::size_t>(raters)};
    for (const GivenScores& essay : essays) {
        if (essay.size() < 2)
            continue;
        const auto count = static_cast<double>(essay.size());
        double mean = 0;
        for (const GivenScore& judgement : essay)
            mean += judgement.level / count;
        result.freedom += count - 1;
        for (const GivenScore& judgement : essay) {
            result.shared[judgement.rater] += 1;
            result.right[judgement.rater] += mean - judgement.level;
            result.squares += (mean - judgement.level) * (mean - judgement.level);
            result.laplacian[judgement.rater][judgement.rater] += 1;
            for (const GivenScore& other : essay)
                result.laplacian[judgement.rater][other.rater] -= 1 / count;
        }
    }
    return result;
}

/// The sets of two or more linked raters.
std::vector<std::vector<std::size_t>> panelsOf(const Equations& equations)
{
    std::vector<std::vector<std::size_t>> panels;
    std::vector<bool> placed(equations.shared.size());
    for (std::size_t start = 0; start < placed.size(); ++start) {
        if (placed[start] || equations.shared[start] == 0)
            continue;
        std::vector<std::size_t>& panel = panels.emplace_back(1, start);
        placed[start] = true;
        for (std::size_t next = 0; next < panel.size(); ++next) {
            for (std::size_t other = 0; other < placed.size(); ++other) {
                if (!placed[other] && equations.laplacian[panel[next]][other] != 0) {
                    placed[other] = true;
                    panel.push_back(other);
                }
            }
        }
    }
    return panels;
}

/// Fills in each linked rater's panel and severity, and gives the number of panels.
std::size_t fitSeverities(std::span<const GivenScores> essays, std::span<RaterFigures> raters)
{
    Equations equations = equationsOf(essays, raters.size());
    const auto panels = panelsOf(equations);
    std::vector<double> leverage(raters.size());
    for (std::size_t number = 0; number < panels.size(); ++number) {
        // Adding 1/k to every cell fixes the sum at zero; it comes off the inverse again.
        const std::vector<std::size_t>& panel = panels[number];
        const double share = 1 / static_cast<double>(panel.size());
        Matrix inverse(panel.size());
        for (std::size_t i = 0; i < panel.size(); ++i) {
            for (const std::size_t other : panel)
                inverse[i].push_back(equations.laplacian[panel[i]][other] + share);
        }
        invert(inverse);
        for (std::size_t i = 0; i < panel.size(); ++i) {
            double severity = 0;
            for (std::size_t j = 0; j < panel.size(); ++j)
                severity += inverse[i][j] * equations.right[panel[j]];
            raters[panel[i]].panel = number;
            raters[panel[i]].severity = {severity, {}, equations.shared[panel[i]]};
            leverage[panel[i]] = inverse[i][i] - share;
            equations.squares -= severity * equations.right[panel[i]];
        }
        equations.freedom -= static_cast<double>(panel.size() - 1);
    }
    for (RaterFigures& rater : raters) {
        if (!rater.severity.value || equations.freedom < 1)
            continue;
        const double noise = std::max(equations.squares, 0.0) / equations.freedom;
        const double margin = 1.96 * std::sqrt(noise * leverage[rater.rater]);
        rater.severity.interval = {*rater.severity.value - margin, *rater.severity.value + margin};
    }
    return panels.size();
}

/// How much lower a rater put an essay than its other raters did, their severity allowed for.
struct Gap {
    std::int64_t time = 0;
    double points = 0;
};

std::vector<std::vector<Gap>> gapsOf(std::span<const GivenScores> essays,
                                     std::span<const RaterFigures> raters)
{
    const auto fair = [&](const GivenScore& judgement) {
        return judgement.level + *raters[judgement.rater].severity.value;
    };
    std::vector<std::vector<Gap>> gaps(raters.size());
    for (const GivenScores& essay : essays) {
        if (essay.size() < 2)
            continue;
        double total = 0;
        for (const GivenScore& judgement : essay)
            total += fair(judgement);
        for (const GivenScore& judgement : essay) {
            const double others = (total - fair(judgement)) / static_cast<double>(essay.size() - 1);
            gaps[judgement.rater].push_back({judgement.time, others - judgement.level});
        }
    }
    return gaps;
}

void fitDrift(std::vector<Gap>& gaps, RaterFigures& rater)
{
    const std::size_t n = gaps.size();
    rater.drift = Figure::undefined(n ? Undefined::TooFewEssays : Undefined::NoDoubleRatings, n);
    if (n < fewestForDrift)
        return;
    std::ranges::stable_sort(gaps, {}, &Gap::time);
    // Nobody reads an essay a second: such ratings came out of a table.
    if (gaps[n * 3 / 4].time - gaps[n / 4].time < static_cast<std::int64_t>(n / 2)) {
        rater.drift.why = Undefined::NoTimes;
        return;
    }
    const std::size_t runs = std::min(n / fewestInRun, mostRuns);
    std::vector<double> counts(runs);
    std::vector<Pair> line;
    rater.course.resize(runs);
    for (std::size_t i = 0; i < n; ++i) {
        line.push_back({static_cast<double>(i) / static_cast<double>(n - 1), gaps[i].points});
        rater.course[i * runs / n] += gaps[i].points;
        counts[i * runs / n] += 1;
    }
    std::ranges::transform(rater.course, counts, rater.course.begin(), std::divides());
    const auto add = [](std::span<double> sums, Pair point) {
        Moments::add(sums, point.reference, point.other);
    };
    rater.drift =
        Bootstrap(std::move(line), Moments::width, add).figure([](std::span<const double> sums) {
            return Moments(sums).slope();
        });
}

std::vector<RaterPair> pairsOf(std::span<const GivenScores> essays)
{
    std::map<std::pair<std::size_t, std::size_t>, std::vector<Pair>> shared;
    for (const GivenScores& essay : essays) {
        for (const GivenScore& a : essay) {
            for (const GivenScore& b : essay) {
                if (a.rater < b.rater)
                    shared[{a.rater, b.rater}].push_back({a.level, b.level});
            }
        }
    }
    std::vector<RaterPair> pairs;
    pairs.reserve(shared.size());
    for (auto& [raters, levels] : shared)
        pairs.push_back({raters.first, raters.second, qwkOf(std::move(levels))});
    return pairs;
}

} // namespace

RaterStudy studyRaters(std::span<const GivenScores> essays)
{
    std::vector<RaterFigures> raters;
    for (const GivenScores& essay : essays) {
        for (const GivenScore& judgement : essay) {
            while (raters.size() <= judgement.rater) {
                raters.push_back({.rater = raters.size(),
                                  .severity = Figure::undefined(Undefined::NoDoubleRatings)});
            }
            RaterFigures& rater = raters[judgement.rater];
            rater.mean += (judgement.level - rater.mean) / static_cast<double>(++rater.ratings);
        }
    }
    const std::size_t panels = fitSeverities(essays, raters);
    auto gaps = gapsOf(essays, raters);
    for (RaterFigures& rater : raters)
        fitDrift(gaps[rater.rater], rater);
    std::erase_if(raters, [](const RaterFigures& rater) { return rater.ratings == 0; });
    return {std::move(raters), pairsOf(essays), panels};
}

} // namespace traitmark
