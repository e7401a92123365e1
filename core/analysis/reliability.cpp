#include "core/analysis/reliability.h"

#include "core/analysis/agreement.h"
#include "core/analysis/bootstrap.h"

#include <map>
#include <numeric>

namespace traitmark {
namespace {

/// With c ratings of an essay, their mean h and their variance V, the sums over essays of:
enum TrueScoreSum { One, C, CSquared, CH, CHSquared, Within, ModelError, TrueScoreSums };

void addEssay(std::span<double> sums, const TrueScoreCase& essay, double origin)
{
    const auto c = static_cast<double>(essay.ratings.size());
    const double h = std::ranges::fold_left(essay.ratings, 0.0, std::plus()) / c;
    sums[One] += 1;
    sums[C] += c;
    sums[CSquared] += c * c;
    sums[CH] += c * (h - origin);
    sums[CHSquared] += c * (h - origin) * (h - origin);
    for (const double rating : essay.ratings)
        sums[Within] += (rating - h) * (rating - h); // (c - 1) V
    sums[ModelError] += c * (h - essay.model) * (h - essay.model);
}

/// Leaves the interval and the count of the PRMSE to the caller.
TrueScores trueScoresFrom(std::span<const double> sums)
{
    const double n = sums[One];
    if (n < 2 || sums[C] == n)
        return {};
    const double error = sums[Within] / (sums[C] - n);
    const double between = sums[CHSquared] - sums[CH] * sums[CH] / sums[C];
    const double variance = (between - (n - 1) * error) / (sums[C] - sums[CSquared] / sums[C]);
    const double squaredError = (sums[ModelError] - n * error) / sums[C];
    TrueScores result{{}, error, variance, squaredError};
    if (variance > 1e-12)
        result.prmse.value = 1 - squaredError / variance;
    return result;
}

using Levels = std::vector<std::size_t>;
using Cell = std::pair<std::size_t, std::size_t>;

/// Calls `visit` with every two ratings of an essay that differ, the lower level first.
template <typename Visit>
void forEachMismatch(const Levels& sorted, Visit visit)
{
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        for (std::size_t j = i + 1; j < sorted.size(); ++j) {
            if (sorted[i] != sorted[j])
                visit(Cell(sorted[i], sorted[j]));
        }
    }
}

/// `sums` holds how often each level was given, and then the coincidences at `cells`. The ordinal
/// distance of two levels is the difference of their mid-ranks.
std::optional<double> alphaFrom(std::span<const double> sums, std::span<double> ranks,
                                const std::map<Cell, std::size_t>& cells)
{
    double total = 0;
    for (std::size_t level = 0; level < ranks.size(); ++level) {
        ranks[level] = total + sums[level] / 2;
        total += sums[level];
    }
    double spread = 0;
    for (std::size_t level = 0; level < ranks.size(); ++level)
        spread += sums[level] * (ranks[level] - total / 2) * (ranks[level] - total / 2);
    if (spread == 0)
        return std::nullopt;
    double observed = 0;
    for (const auto& [cell, slot] : cells) {
        const double distance = ranks[cell.second] - ranks[cell.first];
        observed += sums[slot] * distance * distance;
    }
    return 1 - (total - 1) * observed / (total * spread);
}

} // namespace

TrueScores trueScoresOf(std::vector<TrueScoreCase> essays)
{
    if (std::ranges::none_of(essays, [](const TrueScoreCase& e) { return e.ratings.size() > 1; }))
        return {Figure::undefined(Undefined::NoDoubleRatings, essays.size())};
    const double origin = std::ranges::min_element(essays)->ratings.front();
    const Bootstrap bootstrap(
        std::move(essays), TrueScoreSums,
        [&](std::span<double> sums, const TrueScoreCase& essay) { addEssay(sums, essay, origin); });
    TrueScores result = trueScoresFrom(bootstrap.totals());
    result.prmse = bootstrap.figure(
        [](std::span<const double> sums) { return trueScoresFrom(sums).prmse.value; },
        Undefined::NoTrueVariance);
    return result;
}

Figure alphaOf(const std::vector<std::vector<double>>& essays, const Scale& scale)
{
    std::vector<Levels> units;
    std::map<Cell, std::size_t> cells;
    for (const std::vector<double>& ratings : essays) {
        if (ratings.size() < 2)
            continue;
        Levels& levels = units.emplace_back();
        for (const double rating : ratings)
            levels.push_back(levelIndex(scale, rating));
        std::ranges::sort(levels);
        forEachMismatch(levels,
                        [&](Cell cell) { cells.try_emplace(cell, scale.size() + cells.size()); });
    }
    if (units.size() < 2) {
        return Figure::undefined(
            units.empty() ? Undefined::NoDoubleRatings : Undefined::TooFewEssays, units.size());
    }
    const auto add = [&](std::span<double> sums, const Levels& levels) {
        for (const std::size_t level : levels)
            sums[level] += 1;
        const double weight = 1 / static_cast<double>(levels.size() - 1);
        forEachMismatch(levels, [&](Cell cell) { sums[cells.at(cell)] += weight; });
    };
    std::vector<double> ranks(scale.size());
    return Bootstrap(std::move(units), scale.size() + cells.size(), add)
        .figure([&](std::span<const double> sums) { return alphaFrom(sums, ranks, cells); });
}

} // namespace traitmark
