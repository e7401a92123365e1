#include "core/scoring/proposals.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>
#include <set>

namespace traitmark {
namespace {

constexpr std::size_t maxProposals = 30;

struct Candidate {
    std::size_t index = 0;
    /// From 0 for the weakest essay of the class to 1 for the strongest.
    double place = 0;
    /// The distance to the nearest essay that is marked or proposed.
    double gap = 0;
    /// An essay that is flagged shows little of her standard; one that is begun, little more.
    bool lastResort = false;
};

// Each proposal fills the widest gap in the class's range. Ranks are drawn out at both ends, where
// a mark says most about the slope.
std::vector<std::size_t> proposeAmong(const std::vector<std::size_t>& group,
                                      std::span<const Reading> readings,
                                      std::span<const Marks> marks, std::size_t traitCount)
{
    std::vector<std::pair<double, std::size_t>> ranked;
    ranked.reserve(group.size());
    for (const std::size_t i : group)
        ranked.emplace_back(qualityOf(readings[i]), i);
    std::ranges::sort(ranked);

    std::vector<Candidate> candidates;
    std::set<double> taken{-1, 2};
    for (double rank = 0.5; const auto& [quality, index] : ranked) {
        const double place = std::acos(1 - 2 * rank++ / ranked.size()) / std::numbers::pi;
        const std::size_t given = marks.empty() ? 0 : marks[index].size();
        if (given > 0)
            taken.insert(place);
        if (given < traitCount)
            candidates.push_back({index, place, 0, given > 0 || !readings[index].flags.empty()});
    }
    for (Candidate& one : candidates) {
        const auto above = taken.lower_bound(one.place);
        one.gap = std::min({2 * one.place, 2 * (1 - one.place), *above - one.place,
                            one.place - *std::prev(above)});
    }

    std::vector<std::size_t> proposals;
    while (proposals.size() < maxProposals && !candidates.empty()) {
        const auto best = std::ranges::max_element(candidates, {}, [](const Candidate& one) {
            return std::pair(!one.lastResort, one.gap);
        });
        const Candidate chosen = *best;
        candidates.erase(best);
        proposals.push_back(chosen.index);
        for (Candidate& one : candidates)
            one.gap = std::min(one.gap, std::abs(one.place - chosen.place));
    }
    return proposals;
}

} // namespace

double qualityOf(const Reading& reading)
{
    double sum = 0;
    int count = 0;
    for (const float position : reading.positions) {
        if (!std::isnan(position)) {
            sum += position;
            ++count;
        }
    }
    return sum / std::max(count, 1);
}

std::vector<std::size_t> proposeEssays(std::span<const Reading> readings,
                                       std::span<const Marks> marks, std::size_t traitCount,
                                       std::span<const std::vector<std::size_t>> groups)
{
    // By how much of its group would be marked before it.
    std::multimap<double, std::size_t> turns;
    for (const std::vector<std::size_t>& group : groups) {
        double before = std::ranges::count_if(
            group, [&](std::size_t i) { return !marks.empty() && !marks[i].empty(); });
        for (const std::size_t index : proposeAmong(group, readings, marks, traitCount))
            turns.emplace((before++ + 0.5) / group.size(), index);
    }
    const auto first =
        turns | std::views::values | std::views::take(maxProposals) | std::views::common;
    return {first.begin(), first.end()};
}

} // namespace traitmark
