#include "core/workflow/review_queue.h"

#include "core/scoring/class_scores.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace traitmark {

namespace {

/// The chance that a person would give another level, taking the interval as a normal one.
double chanceOfAnotherLevel(const Scale& scale, const Score& score)
{
    constexpr double deviationsIn80Percent = 1.2816;
    const double raw = scale.position(score.raw);
    // The longer arm, since an interval stops at the end of the scale.
    const double arm =
        std::max({scale.position(score.high) - raw, raw - scale.position(score.low), 1e-9});
    const auto beyond = [&](double distance) {
        return std::erfc(distance * deviationsIn80Percent / arm / std::numbers::sqrt2) / 2;
    };
    const double level = scale.position(score.level);
    const double halfStep = 0.5 / (scale.size() - 1);
    return (score.level < scale.max() ? beyond(level + halfStep - raw) : 0) +
           (score.level > scale.min() ? beyond(raw - level + halfStep) : 0);
}

double doubtOf(const Rubric& rubric, const EssayRow& row)
{
    double doubt = 0;
    for (const Trait& trait : rubric.traits) {
        if (const auto score = row.scores.traits.find(trait.name); score != row.scores.traits.end())
            doubt += chanceOfAnotherLevel(trait.scale, score->second);
    }
    return doubt;
}

} // namespace

bool fullyMarked(const Rubric& rubric, const EssayRow& row)
{
    return std::ranges::all_of(rubric.traits,
                               [&](const Trait& trait) { return row.marks.contains(trait.name); });
}

bool awaitsAcceptance(const Rubric& rubric, const EssayRow& row)
{
    return std::ranges::any_of(rubric.traits, [&](const Trait& trait) {
        const auto standing = row.standing(trait.name);
        return standing && !standing->mayHandBack();
    });
}

std::vector<ReviewItem> reviewQueue(const Rubric& rubric, std::span<const EssayRow> rows)
{
    using enum ReviewItem::Cause;
    std::vector<ReviewItem> queue;
    std::vector<std::pair<double, const EssayRow*>> scored;
    for (const EssayRow& row : rows) {
        std::vector<Flag> flags = row.scores.flags;
        std::erase_if(flags, asksForMarks);
        if (flags.empty() && !row.marksOutdated) {
            if (!row.scores.traits.empty())
                scored.emplace_back(-doubtOf(rubric, row), &row);
        } else if (!row.reviewed) {
            const bool withheld = std::ranges::any_of(flags, &Flag::withholds);
            queue.push_back({row.key, withheld ? Withheld : flags.empty() ? Resubmitted : Flagged});
        }
    }
    std::ranges::stable_sort(queue, {}, &ReviewItem::cause);

    // Those already dealt with keep their place in the tenth, so that the queue comes to an end.
    const std::size_t tenth = (scored.size() + 9) / 10;
    std::ranges::partial_sort(scored, scored.begin() + tenth);
    for (const auto& [doubt, row] : std::span(scored).first(tenth)) {
        if (!row->reviewed && awaitsAcceptance(rubric, *row))
            queue.push_back({row->key, Uncertain});
    }
    return queue;
}

} // namespace traitmark
