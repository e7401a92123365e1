#include "core/analysis/map_colouring.h"

#include "core/analysis/report_table.h"
#include "core/analysis/study.h"
#include "core/domain/error.h"

#include <algorithm>

namespace traitmark {
namespace {

MapColouring byScore(const TraitEvidence& trait)
{
    constexpr std::size_t mostClasses = 11;
    const std::vector<double>& levels = trait.scale.levels();
    const std::size_t each = (levels.size() + mostClasses - 1) / mostClasses;
    MapColouring colouring{
        .title = trait.name, .order = MapColouring::Order::Rising, .rest = Tr::tr("No score")};
    for (std::size_t first = 0; first < levels.size(); first += each) {
        const double last = levels[std::min(first + each, levels.size()) - 1];
        colouring.classes << (last == levels[first]
                                  ? textOf(last)
                                  : Tr::tr("%1 to %2").arg(textOf(levels[first]), textOf(last)));
    }
    for (const std::optional<double>& level : trait.standing) {
        colouring.classOf.push_back(level ? std::optional(levelIndex(trait.scale, *level) / each)
                                          : std::nullopt);
    }
    return colouring;
}

MapColouring byPrompt(const Evidence& evidence)
{
    MapColouring colouring{Tr::tr("Prompt"), evidence.prompts};
    for (const StudiedEssay& essay : evidence.essays)
        colouring.classOf.emplace_back(essay.prompt);
    return colouring;
}

MapColouring byWeakestTrait(const Evidence& evidence)
{
    MapColouring colouring{.title = Tr::tr("Weakest trait"), .rest = Tr::tr("No single one")};
    colouring.classOf.resize(evidence.essays.size());
    std::vector<double> lowest(evidence.essays.size(), 2);
    for (const TraitEvidence& trait : evidence.traits) {
        if (!colouring.classes.contains(trait.name))
            colouring.classes << trait.name;
        const auto own = static_cast<std::size_t>(colouring.classes.indexOf(trait.name));
        for (std::size_t essay = 0; essay < lowest.size(); ++essay) {
            if (!trait.standing[essay])
                continue;
            const double position = trait.scale.position(*trait.standing[essay]);
            if (position <= lowest[essay])
                colouring.classOf[essay] =
                    position < lowest[essay] ? std::optional(own) : std::nullopt;
            lowest[essay] = std::min(lowest[essay], position);
        }
    }
    return colouring;
}

MapColouring byDisagreement(const Evidence& evidence, const TraitEvidence& trait)
{
    MapColouring colouring{Tr::tr("Disagreement"),
                           {Tr::tr("2 or more levels lower"), Tr::tr("1 level lower"),
                            Tr::tr("Same level"), Tr::tr("1 level higher"),
                            Tr::tr("2 or more levels higher")},
                           MapColouring::Order::AboutTheMiddle,
                           std::vector<std::optional<std::size_t>>(evidence.essays.size()),
                           Tr::tr("Not compared")};
    const auto plan = usualPlan(evidence);
    if (!plan)
        return colouring;
    colouring.title = Tr::tr("%1: %2 against %3")
                          .arg(trait.name, evidence.sources[plan->other].label(),
                               evidence.sources[plan->reference].label());
    for (std::size_t essay = 0; essay < trait.scores.size(); ++essay) {
        const auto reference = evidence.scoreBy(plan->reference, trait.scores[essay]);
        const auto other = evidence.scoreBy(plan->other, trait.scores[essay]);
        if (!reference || !other)
            continue;
        const auto apart = static_cast<int>(levelIndex(trait.scale, *other)) -
                           static_cast<int>(levelIndex(trait.scale, *reference));
        colouring.classOf[essay] = 2 + std::clamp(apart, -2, 2);
    }
    return colouring;
}

} // namespace

MapColouring colourMap(const Evidence& evidence, ColourBy by, const TraitEvidence& trait)
{
    switch (by) {
    case ColourBy::Score:
        return byScore(trait);
    case ColourBy::Prompt:
        return byPrompt(evidence);
    case ColourBy::WeakestTrait:
        return byWeakestTrait(evidence);
    case ColourBy::Disagreement:
        return byDisagreement(evidence, trait);
    }
    return {};
}

} // namespace traitmark
