#include "core/rounds/packet.h"

#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/rubrics.h"

#include <QFile>
#include <QHash>
#include <QLocale>

namespace traitmark {
namespace {

void fillPacket(Project& packet, const Assignment& assignment, const std::vector<Essay>& essays)
{
    const qint64 key = addAssignment(packet, assignment);
    const qint64 rater = raterNamed(packet, "Rater");
    const qint64 round =
        packet.integer("INSERT INTO rounds (assignment, rubric, name, rule, distance, time) "
                       "VALUES (?, ?, '', 'mean', 0, 0) RETURNING key",
                       {key, currentRubric(packet, key).key});
    packet.run("INSERT INTO round_raters (round, rater) VALUES (?, ?)", {round, rater});
    addEssays(packet, key, essays);
    packet.run("INSERT INTO tasks (essay, round, rater, token, position) "
               "SELECT key, ?, ?, id, key FROM essays",
               {round, rater});
}

/// Brings one packet's tasks into a round.
class Merge {
public:
    Merge(Project& project, const Round& round, OnConflict onConflict)
        : m_project(project), m_round(round), m_onConflict(onConflict)
    {
    }

    void add(Task ours, const Task& theirs, const std::map<QString, QDateTime>& times)
    {
        std::vector<Rating> ratings;
        for (const auto& [trait, level] : theirs.marks) {
            const auto held = ours.marks.find(trait);
            const QString before = held == ours.marks.end() ? "" : QLocale().toString(held->second);
            if (!takes(ours, trait, before, QLocale().toString(level)))
                continue;
            ours.marks[trait] = level;
            const auto time = times.find(trait);
            ratings.push_back({ours.essay, trait, level, ours.rater, m_round.key, false,
                               time == times.end() ? QDateTime() : time->second});
        }
        result.stored += static_cast<int>(ratings.size());
        addRatings(m_project, ratings);
        // A code would keep levels given here from counting, and one here keeps the packet's.
        if (theirs.code != ours.code && (theirs.code != Code::None || !theirs.marks.empty()) &&
            takes(ours, Tr::tr("Code"), outcome(ours, theirs.marks), outcome(theirs, {}))) {
            ours.code = theirs.code;
            ++result.stored;
        }
        if (!theirs.comment.isEmpty() &&
            takes(ours, Tr::tr("Comment"), ours.comment, theirs.comment))
            ours.comment = theirs.comment;
        ours.seconds = std::max(ours.seconds, theirs.seconds);
        saveTask(m_project, m_round.key, ours);
    }

    RatingsImport result;

private:
    /// A task's code, or else "Rated" if it has levels other than `except`.
    static QString outcome(const Task& task, const Marks& except)
    {
        if (task.code != Code::None)
            return describe(task.code);
        return task.marks == except ? QString() : Tr::tr("Rated");
    }

    /// Whether the packet's value is to be stored; a conflict is noted.
    bool takes(const Task& task, const QString& what, const QString& ours, const QString& theirs)
    {
        if (ours == theirs)
            return false;
        if (ours.isEmpty() || m_onConflict == OnConflict::Replace)
            return true;
        result.conflicts.push_back(
            {loadEssay(m_project, task.essay).id,
             Tr::tr("%1: %2 has “%3” here and “%4” in the packet.")
                 .arg(what, m_round.raterNames.at(task.rater), ours, theirs)});
        return false;
    }

    Project& m_project;
    const Round& m_round;
    OnConflict m_onConflict;
};

/// All that a returned packet holds.
struct Returned {
    Round round;
    /// By the packet's essay keys.
    std::map<qint64, QString> texts;
    std::map<qint64, std::map<QString, QDateTime>> times;
};

Returned readReturned(const QString& path)
{
    Project packet(path, Project::Mode::Read);
    Returned returned{packetRound(packet)};
    packet.read([&] {
        for (const Task& task : returned.round.tasks)
            returned.texts[task.essay] = loadEssay(packet, task.essay).text;
    });
    for (const Rating& rating : returned.round.ratings)
        returned.times[rating.essay][rating.trait] = rating.time;
    return returned;
}

/// The key of the round that gave these tasks out, or 0.
qint64 roundOf(Project& project, std::span<const Task> tasks)
{
    QHash<QString, qint64> byToken;
    project.run("SELECT token, round FROM tasks", {},
                [&](const Record& row) { byToken[row.text(0)] = row.integer(1); });
    const auto known =
        std::ranges::find_if(tasks, [&](const Task& task) { return byToken.contains(task.token); });
    return known == tasks.end() ? 0 : byToken[known->token];
}

} // namespace

int writePacket(Project& project, qint64 round, qint64 rater, const QString& path)
{
    Assignment assignment;
    std::vector<Essay> essays;
    project.read([&] {
        requireOpen(project, round);
        const Round state = loadRound(project, round);
        assignment = loadAssignment(project, state.assignment);
        assignment.rubric = state.rubric;
        for (const Task& task : state.tasks) {
            if (task.rater == rater && !task.withdrawn && !task.begun() &&
                task.role != EssayRole::Practice)
                essays.push_back(
                    {.id = task.token, .text = blindText(loadEssay(project, task.essay))});
        }
    });
    if (essays.empty())
        throw Error(Tr::tr("This rater has no essays left to begin."));
    auto packet = std::make_unique<Project>(path, Project::Mode::Create);
    try {
        packet->write([&] { fillPacket(*packet, assignment, essays); });
    } catch (const Error&) {
        packet.reset();
        QFile::remove(path);
        throw;
    }
    return static_cast<int>(essays.size());
}

Round packetRound(Project& packet)
{
    const std::vector<qint64> rounds = packet.keys("SELECT key FROM rounds");
    Round round = rounds.size() == 1 ? loadRound(packet, rounds.front()) : Round();
    if (round.raters.size() != 1)
        throw Error(Tr::tr("%1 is not a rater's packet.").arg(packet.path()));
    return round;
}

RatingsImport mergePacket(Project& project, const QString& path, OnConflict onConflict)
{
    Returned theirs = readReturned(path);
    RatingsImport result;
    project.write([&] {
        const qint64 round = roundOf(project, theirs.round.tasks);
        if (round == 0)
            throw Error(Tr::tr("%1 is from another project, or from a deleted round.").arg(path));
        requireOpen(project, round);
        const Round ours = loadRound(project, round);
        QHash<QString, const Task*> byToken;
        for (const Task& task : ours.tasks)
            byToken[task.token] = &task;
        Merge merge(project, ours, onConflict);
        for (const Task& task : theirs.round.tasks) {
            const Task* own = byToken.value(task.token);
            if (!task.begun() && task.comment.isEmpty())
                continue;
            if (!own) {
                merge.result.problems.push_back(
                    {task.token, Tr::tr("That essay has been removed.")});
            } else if (blindText(loadEssay(project, own->essay)) != theirs.texts[task.essay]) {
                merge.result.problems.push_back(
                    {loadEssay(project, own->essay).id,
                     Tr::tr(
                         "It was resubmitted after the packet was made, and is still to rate.")});
            } else {
                merge.add(*own, task, theirs.times[task.essay]);
            }
        }
        result = std::move(merge.result);
    });
    return result;
}

} // namespace traitmark
