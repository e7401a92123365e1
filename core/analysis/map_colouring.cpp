#include "core/analysis/map_colouring.h"

#include "core/analysis/report_table.h"
#include "core/analysis/study.h"
#include "core/domain/error.h"

#include <QHash>
#include <algorithm>
#include <ranges>

namespace traitmark {
namespace {

using Class = std::optional<std::size_t>;

class Colourist {
public:
    Colourist(const EssayMap& map, const Evidence& evidence)
        : m_map(map), m_evidence(evidence), m_traits(map.traits.size())
    {
        for (std::size_t essay = 0; essay < evidence.essays.size(); ++essay)
            m_essays[evidence.essays[essay].key] = essay;
        for (const TraitEvidence& trait : evidence.traits) {
            if (const auto own = map.traits.indexOf(trait.name, 0, Qt::CaseInsensitive); own >= 0)
                m_traits[own].push_back(&trait);
        }
    }

    MapColouring byScore() const
    {
        auto traits = m_traits | std::views::join;
        const auto differ = [](const auto* a, const auto* b) { return a->scale != b->scale; };
        if (traits.begin() == traits.end() ||
            std::ranges::adjacent_find(traits, differ) != traits.end())
            return byPlaceOnScale();
        constexpr std::size_t mostClasses = 11;
        const Scale& scale = (*traits.begin())->scale;
        const std::size_t each = (scale.size() + mostClasses - 1) / mostClasses;
        MapColouring colouring{
            Tr::tr("Score"), {}, MapColouring::Order::Rising, Tr::tr("No score")};
        for (std::size_t index = 0; index < scale.size(); index += each) {
            const double first = scale.levels()[index];
            const double last = scale.levels()[std::min(index + each, scale.size()) - 1];
            colouring.classes << (last == first
                                      ? textOf(last)
                                      : Tr::tr("%1 to %2").arg(textOf(first), textOf(last)));
        }
        return sorted(colouring, [&](const TraitEvidence& trait, std::size_t essay) {
            const std::optional<double>& level = trait.standing[essay];
            return level ? Class(levelIndex(scale, *level) / each) : std::nullopt;
        });
    }

    MapColouring byPrompt() const
    {
        // Only those on the map take up a colour.
        std::map<std::size_t, std::size_t> classes;
        for (const EssayMap::Dot& dot : m_map.dots) {
            if (const auto essay = m_essays.constFind(dot.essay); essay != m_essays.cend())
                classes[m_evidence.essays[*essay].prompt] = 0;
        }
        MapColouring colouring{Tr::tr("Prompt")};
        for (auto& [prompt, own] : classes) {
            own = colouring.classes.size();
            colouring.classes << m_evidence.prompts[static_cast<qsizetype>(prompt)];
        }
        return sorted(colouring, [&](const TraitEvidence&, std::size_t essay) {
            return Class(classes[m_evidence.essays[essay].prompt]);
        });
    }

    MapColouring byTrait() const
    {
        MapColouring colouring{Tr::tr("Trait"), m_map.traits};
        for (const EssayMap::Dot& dot : m_map.dots)
            colouring.classOf.push_back(dot.trait);
        return colouring;
    }

    MapColouring byDisagreement() const
    {
        const auto plan = usualPlan(m_evidence);
        const MapColouring colouring{plan ? Tr::tr("%1 against %2")
                                                .arg(m_evidence.sources[plan->other].label(),
                                                     m_evidence.sources[plan->reference].label())
                                          : Tr::tr("Disagreement"),
                                     {Tr::tr("2 or more levels lower"), Tr::tr("1 level lower"),
                                      Tr::tr("Same level"), Tr::tr("1 level higher"),
                                      Tr::tr("2 or more levels higher")},
                                     MapColouring::Order::AboutTheMiddle,
                                     Tr::tr("Not compared")};
        return sorted(colouring, [&](const TraitEvidence& trait, std::size_t essay) -> Class {
            if (!plan)
                return std::nullopt;
            const auto reference = m_evidence.scoreBy(plan->reference, trait.scores[essay]);
            const auto other = m_evidence.scoreBy(plan->other, trait.scores[essay]);
            if (!reference || !other)
                return std::nullopt;
            const auto apart = static_cast<int>(levelIndex(trait.scale, *other)) -
                               static_cast<int>(levelIndex(trait.scale, *reference));
            return 2 + std::clamp(apart, -2, 2);
        });
    }

private:
    MapColouring byPlaceOnScale() const
    {
        const MapColouring colouring{Tr::tr("Score, on each essay's own scale"),
                                     {Tr::tr("Lowest fifth"), Tr::tr("Second fifth"),
                                      Tr::tr("Middle fifth"), Tr::tr("Fourth fifth"),
                                      Tr::tr("Highest fifth")},
                                     MapColouring::Order::Rising,
                                     Tr::tr("No score")};
        return sorted(colouring, [](const TraitEvidence& trait, std::size_t essay) {
            const std::optional<double>& level = trait.standing[essay];
            return level ? Class(std::min(5 * trait.scale.position(*level), 4.0)) : std::nullopt;
        });
    }

    /// `classOf` is asked about each scale that the dot's trait has; an essay is on one at most.
    MapColouring
    sorted(MapColouring colouring,
           const std::function<Class(const TraitEvidence&, std::size_t)>& classOf) const
    {
        for (const EssayMap::Dot& dot : m_map.dots) {
            const auto essay = m_essays.constFind(dot.essay);
            Class found;
            for (const TraitEvidence* trait : m_traits[dot.trait]) {
                if (!found && essay != m_essays.cend())
                    found = classOf(*trait, *essay);
            }
            colouring.classOf.push_back(found.value_or(colouring.classes.size()));
        }
        return colouring;
    }

    const EssayMap& m_map;
    const Evidence& m_evidence;
    /// Indices of Evidence::essays, by key.
    QHash<qint64, std::size_t> m_essays;
    /// For each of the map's traits, those of its name.
    std::vector<std::vector<const TraitEvidence*>> m_traits;
};

} // namespace

MapColouring colourMap(const EssayMap& map, const Evidence& evidence, ColourBy by)
{
    const Colourist colourist(map, evidence);
    switch (by) {
    case ColourBy::Score:
        return colourist.byScore();
    case ColourBy::Prompt:
        return colourist.byPrompt();
    case ColourBy::Trait:
        return colourist.byTrait();
    case ColourBy::Disagreement:
        return colourist.byDisagreement();
    }
    return {};
}

} // namespace traitmark
