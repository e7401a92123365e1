#include "core/analysis/verdict.h"

#include "core/domain/error.h"
#include "core/domain/in_english.h"

#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

using namespace acceptance;
using Outcome = TraitVerdict::Outcome;

/// A figure that is exactly on its limit passes, whatever rounding did to it.
constexpr double slack = 1e-9;

/// With as many decimals as it takes to tell a figure from the limit that it is held to.
QString against(double value, double limit)
{
    const double gap = std::abs(std::abs(value) - std::abs(limit));
    const int decimals = gap < slack ? 2 : std::max(2, static_cast<int>(-std::log10(gap)) + 1);
    return textLocale().toString(value, 'f', decimals);
}

QString plain(double limit)
{
    return textLocale().toString(limit, 'f', 2);
}

bool under(const Figure& figure, double limit)
{
    return figure.value && *figure.value < limit - slack;
}

bool beyond(const Figure& figure, double limit)
{
    return figure.value && std::abs(*figure.value) > limit + slack;
}

/// Names the few groups that are furthest off, and counts the rest.
QStringList groupFaultsOf(const Study& study, const TraitStudy& trait)
{
    constexpr std::size_t mostNamed = 3;
    const auto failedBy = [](const GroupStudy& group) -> const Figure& {
        return beyond(group.dsm, mostSmdInGroup) ? group.dsm : group.agreement[Statistic::Smd];
    };
    std::vector<GroupStudy> groups = trait.groups;
    std::erase_if(groups,
                  [](const GroupStudy& group) { return outcomeOf(group) != Outcome::Fails; });
    std::ranges::stable_sort(groups, std::greater(), [&](const GroupStudy& group) {
        return std::abs(*failedBy(group).value);
    });
    QStringList faults;
    for (const GroupStudy& group : std::span(groups).first(std::min(groups.size(), mostNamed))) {
        const Figure& figure = failedBy(group);
        const bool unsure =
            figure.interval && figure.interval->low < 0 && figure.interval->high > 0;
        const QString name = &figure == &group.dsm ? Tr::tr("DSM") : Tr::tr("SMD");
        faults << (unsure ? Tr::tr("For %1 “%2”, %3 is %4, beyond ±%5, which may be chance.")
                          : Tr::tr("For %1 “%2”, %3 is %4, beyond ±%5."))
                      .arg(study.plan.groupBy, group.label(), name,
                           against(*figure.value, mostSmdInGroup), plain(mostSmdInGroup));
    }
    if (groups.size() > mostNamed)
        faults << Tr::tr("In all, %L1 groups of %L2 fall short.")
                      .arg(groups.size())
                      .arg(trait.groups.size());
    return faults;
}

QStringList faultsOf(const Study& study, const TraitStudy& trait)
{
    QStringList faults;
    for (const auto& [statistic, name] :
         {std::pair(Statistic::Qwk, Tr::tr("QWK")), {Statistic::Pearson, Tr::tr("Correlation")}}) {
        if (const Figure& figure = trait.agreement[statistic]; under(figure, leastQwk)) {
            faults << Tr::tr("%1 is %2, under %3.")
                          .arg(name, against(*figure.value, leastQwk), plain(leastQwk));
        }
        const Figure& loss = trait.degradation[statistic];
        if (loss.n >= fewestEssays && under(loss, leastDegradation)) {
            faults << Tr::tr("%1 is %2 lower than between two raters, more than %3.")
                          .arg(name, against(-*loss.value, leastDegradation),
                               plain(-leastDegradation));
        }
    }
    if (const Figure& smd = trait.agreement[Statistic::Smd]; beyond(smd, mostSmd)) {
        faults << (*smd.value > 0 ? Tr::tr("%1 scores higher: SMD is %2, beyond ±%3.")
                                  : Tr::tr("%1 scores lower: SMD is %2, beyond ±%3."))
                      .arg(study.other().label(), against(*smd.value, mostSmd), plain(mostSmd));
    }
    return faults + groupFaultsOf(study, trait);
}

QStringList cautionsOf(const Study& study, const TraitStudy& trait, Outcome outcome)
{
    QStringList cautions;
    const Figure& qwk = trait.agreement[Statistic::Qwk];
    if (qwk.interval && qwk.interval->low < leastQwk && qwk.interval->high > leastQwk) {
        cautions << Tr::tr("The interval of QWK spans %1, so more essays could change this.")
                        .arg(plain(leastQwk));
    }
    if (!study.judgesModel())
        return cautions;
    if (trait.qwk.wordCount.value && *trait.qwk.wordCount.value >= *qwk.value)
        cautions << Tr::tr("Counting words does as well as this model.");
    if (outcome != Outcome::Meets)
        return cautions;
    if (trait.degradation.n() < fewestEssays) {
        cautions << Tr::tr("Not checked against a second rater: that takes %L1 essays rated twice.")
                        .arg(fewestEssays);
    }
    if (trait.groups.empty()) {
        cautions << Tr::tr("Not checked by group.");
    } else if (std::ranges::contains(trait.groups, Outcome::Waits, outcomeOf)) {
        cautions << Tr::tr("Groups of under %L1 essays are not checked.").arg(fewestInGroup);
    }
    return cautions;
}

} // namespace

QString TraitVerdict::headline() const
{
    switch (outcome) {
    case Outcome::Meets:
        return Tr::tr("Meets the rule");
    case Outcome::Fails:
        return Tr::tr("Falls short");
    case Outcome::Waits:
        return Tr::tr("No verdict yet");
    }
    return {};
}

TraitVerdict verdictOn(const Study& study, const TraitStudy& trait)
{
    const Agreement& agreement = trait.agreement;
    if (study.sidesOverlap()) {
        return {Outcome::Waits, Tr::tr("The two scores are not independent. For a verdict on "
                                       "raters, compare one rating with another.")};
    }
    if (agreement.n() < fewestEssays) {
        return {Outcome::Waits, Tr::tr("A verdict takes %L1 essays with both scores; this has %L2.")
                                    .arg(fewestEssays)
                                    .arg(agreement.n())};
    }
    if (trait.summaries[0].sd == 0) {
        return {Outcome::Waits,
                Tr::tr("%1 is the same for every essay, so there is nothing to agree with.")
                    .arg(study.reference().label())};
    }
    QStringList sentences = faultsOf(study, trait);
    const Outcome outcome = sentences.isEmpty() ? Outcome::Meets : Outcome::Fails;
    if (outcome == Outcome::Meets) {
        sentences << Tr::tr("QWK is %1, correlation %2 and SMD %3.")
                         .arg(against(*agreement[Statistic::Qwk].value, leastQwk),
                              against(*agreement[Statistic::Pearson].value, leastQwk),
                              against(*agreement[Statistic::Smd].value, mostSmd));
    }
    return {outcome, (sentences + cautionsOf(study, trait, outcome)).join(' ')};
}

Outcome outcomeOf(const GroupStudy& group)
{
    const Figure& smd = group.agreement[Statistic::Smd];
    if (group.agreement.n() < fewestInGroup || (!smd.value && !group.dsm.value))
        return Outcome::Waits;
    return beyond(smd, mostSmdInGroup) || beyond(group.dsm, mostSmdInGroup) ? Outcome::Fails
                                                                            : Outcome::Meets;
}

} // namespace traitmark
