#include "core/rounds/oversight.h"

#include "core/rounds/planning.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace traitmark {
namespace {

std::optional<double> median(std::vector<double> values)
{
    if (values.empty())
        return std::nullopt;
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

RaterProgress progressOf(const Round& round, const RoundRater& rater)
{
    RaterProgress progress{rater};
    std::vector<double> seconds;
    for (const Task& task : round.tasks) {
        if (task.rater != rater.key || task.withdrawn)
            continue;
        ++progress.assigned;
        progress.movable += task.role == EssayRole::Rated && !task.begun() ? 1 : 0;
        if (!task.done(round.rubric))
            continue;
        ++progress.done;
        seconds.push_back(task.seconds);
        if (task.role != EssayRole::Check)
            continue;
        for (const auto& [trait, level] : round.known.at(task.essay).levels) {
            ++progress.checked;
            progress.checksMatched += task.code == Code::None && task.marks.at(trait) == level;
        }
    }
    progress.secondsPerEssay = median(std::move(seconds));
    return progress;
}

/// The essays with a reading still to come.
std::set<qint64> unfinishedEssays(const Round& round)
{
    std::set<qint64> essays;
    for (const Task& task : round.tasks) {
        const auto rater = std::ranges::find(round.raters, task.rater, &RoundRater::key);
        if (task.role == EssayRole::Rated && !task.withdrawn && !rater->setAside &&
            !task.done(round.rubric))
            essays.insert(task.essay);
    }
    return essays;
}

LooseEnds looseEndsOf(const Round& round, std::span<const Referral> referrals)
{
    LooseEnds ends;
    for (const qint64 essay : unfinishedEssays(round)) {
        const auto traits = round.readings.find(essay);
        const bool rated = traits != round.readings.end() &&
                           std::ranges::any_of(traits->second, [](const auto& entry) {
                               return !entry.second.people.empty();
                           });
        ++(rated ? ends.partlyRated : ends.unrated);
    }
    ends.awaitingRuling =
        static_cast<int>(std::ranges::count_if(referrals, &Referral::awaitsRuling));
    return ends;
}

Cell finalCell(const Round& round, qint64 essay, const Trait& trait, bool unfinished)
{
    const auto traits = round.readings.find(essay);
    if (traits == round.readings.end() || !traits->second.contains(trait.name))
        return {};
    const TraitReadings& readings = traits->second.at(trait.name);
    const auto level = readings.finalLevel(round.rule, trait.scale);
    if (!level || (unfinished && !readings.adjudicated))
        return {};
    return round.rule.kind == FinalRule::Kind::Sum ? 2 * *level : *level;
}

} // namespace

std::vector<RaterProgress> progressOf(const Round& round)
{
    std::vector<RaterProgress> all;
    all.reserve(round.raters.size());
    for (const RoundRater& rater : round.raters)
        all.push_back(progressOf(round, rater));
    return all;
}

bool Referral::urgent() const
{
    return std::ranges::contains(codes | std::views::values, Code::Urgent);
}

bool Referral::awaitsRuling() const
{
    return std::ranges::any_of(
        disputedTraits, [this](const QString& trait) { return !adjudicated.contains(trait); });
}

std::vector<Referral> referralsOf(const Round& round)
{
    std::map<qint64, Referral> byEssay;
    for (const Task& task : round.tasks) {
        // Only an urgent concern matters on an essay for practice.
        if (task.code == Code::None ||
            (task.role == EssayRole::Practice && task.code != Code::Urgent))
            continue;
        byEssay[task.essay].codes[task.rater] = task.code;
        byEssay[task.essay].codesHandled &= task.codeHandled;
    }
    for (const auto& [essay, traits] : round.readings) {
        for (const Trait& trait : round.rubric.traits) {
            const auto readings = traits.find(trait.name);
            if (readings == traits.end())
                continue;
            if (readings->second.disputed(round.rule, trait.scale))
                byEssay[essay].disputedTraits << trait.name;
            if (readings->second.adjudicated)
                byEssay[essay].adjudicated[trait.name] = *readings->second.adjudicated;
        }
    }
    std::vector<Referral> referrals;
    for (auto& [essay, referral] : byEssay)
        referrals.emplace_back(std::move(referral)).essay = essay;
    std::ranges::stable_partition(referrals, &Referral::urgent);
    return referrals;
}

RoundStatus loadRoundStatus(Project& project, qint64 round)
{
    RoundStatus status;
    project.read([&] {
        status.round = loadRound(project, round);
        status.lateEssays = static_cast<int>(lateEssays(project, round).size());
    });
    status.progress = progressOf(status.round);
    status.referrals = referralsOf(status.round);
    status.looseEnds = looseEndsOf(status.round, status.referrals);
    return status;
}

OutputTable finalScoreTable(const Round& round, std::span<const EssayRow> essays)
{
    OutputTable table{{"id", "student", "student_id"}};
    for (const Trait& trait : round.rubric.traits)
        table.header << trait.name;
    table.header << "codes";
    std::map<qint64, QStringList> codes;
    for (const Task& task : round.tasks) {
        if (task.code != Code::None)
            codes[task.essay] << storedName(task.code);
    }
    const auto unfinished = round.isOpen() ? unfinishedEssays(round) : std::set<qint64>();
    for (const EssayRow& essay : essays) {
        if (round.known.contains(essay.key))
            continue;
        std::vector<Cell> row{essay.id, essay.student.name, essay.student.id};
        for (const Trait& trait : round.rubric.traits)
            row.push_back(finalCell(round, essay.key, trait, unfinished.contains(essay.key)));
        row.emplace_back(codes[essay.key].join(' '));
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace traitmark
