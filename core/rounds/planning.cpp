#include "core/rounds/planning.h"

#include "core/domain/error.h"
#include "core/store/essays.h"
#include "core/store/rubrics.h"

#include <QRandomGenerator>
#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace traitmark {
namespace {

/// Puts an essay at the end of a rater's queue.
void addTask(Project& project, qint64 round, qint64 rater, qint64 essay)
{
    const QString token =
        QString("%1").arg(QRandomGenerator::global()->generate64(), 16, 16, QChar('0')).toUpper();
    const qint64 last = project.integer(
        "SELECT max(position) FROM tasks WHERE round = ? AND rater = ?", {round, rater});
    project.run("INSERT INTO tasks (essay, round, rater, token, position) VALUES (?, ?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET withdrawn = 0",
                {essay, round, rater, token, last + 1});
}

/// Brings a rater into the round: the practice essays first, then theirs among the checks.
void addRater(Project& project, qint64 round, qint64 rater, std::vector<qint64> essays)
{
    const auto known = [&](EssayRole role) {
        return project.keys("SELECT DISTINCT essay FROM known_levels WHERE round = ? AND role = ?",
                            {round, storedName(role)});
    };
    project.run("INSERT INTO round_raters (round, rater) VALUES (?, ?)", {round, rater});
    std::ranges::copy(known(EssayRole::Check), std::back_inserter(essays));
    std::ranges::shuffle(essays, *QRandomGenerator::global());
    for (const qint64 essay : known(EssayRole::Practice))
        addTask(project, round, rater, essay);
    for (const qint64 essay : essays)
        addTask(project, round, rater, essay);
}

std::vector<qint64> ratersNamed(Project& project, const QStringList& names)
{
    std::vector<qint64> keys;
    for (const QString& name : names) {
        if (name.trimmed().isEmpty())
            continue;
        const qint64 key = raterNamed(project, name.trimmed());
        if (std::ranges::contains(keys, key))
            throw Error(Tr::tr("\"%1\" is on the list of raters twice.").arg(name));
        keys.push_back(key);
    }
    if (keys.empty())
        throw Error(Tr::tr("A round needs at least one rater."));
    return keys;
}

void addKnownLevels(Project& project, qint64 round, const RubricVersion& rubric,
                    const EssayRow& essay, EssayRole role)
{
    if (essay.marks.size() != rubric.traitKeys.size()) {
        throw Error(Tr::tr("Mark every trait of %1 before using it as an anchor, for practice or "
                           "as a check.")
                        .arg(essay.id));
    }
    for (const auto& [trait, level] : essay.marks) {
        project.run("INSERT INTO known_levels VALUES (?, ?, ?, ?, ?)",
                    {essay.key, round, rubric.keyOf(trait), level, storedName(role)});
    }
}

void addModelReadings(Project& project, qint64 round, const std::vector<EssayRow>& essays)
{
    std::vector<Rating> ratings;
    for (const EssayRow& essay : essays) {
        if (essay.scores.traits.empty())
            continue;
        const qint64 model =
            raterNamed(project, essay.scores.model + " (model)", Rater::Kind::Model);
        for (const auto& [trait, score] : essay.scores.traits)
            ratings.push_back({essay.key, trait, score.level, model, round});
    }
    if (ratings.empty())
        throw Error(Tr::tr("Score the essays first, so that the model can be the second reader."));
    addRatings(project, ratings);
}

/// Queues each essay for the least busy rater who lacks it, and gives how many found nobody.
int queueEssays(Project& project, const Round& round, const std::vector<qint64>& essays)
{
    std::map<qint64, int> openTasks;
    for (const RoundRater& rater : round.raters) {
        if (!rater.setAside)
            openTasks[rater.key] = 0;
    }
    std::set<std::pair<qint64, qint64>> held;
    for (const Task& task : round.tasks) {
        if (task.withdrawn || !openTasks.contains(task.rater))
            continue;
        held.emplace(task.rater, task.essay);
        openTasks[task.rater] += task.done(round.rubric) ? 0 : 1;
    }
    int unplaced = 0;
    for (const qint64 essay : essays) {
        auto free = openTasks | std::views::filter([&](const auto& entry) {
                        return !held.contains({entry.first, essay});
                    });
        const auto least =
            std::ranges::min_element(free, {}, [](const auto& entry) { return entry.second; });
        if (least == free.end()) {
            ++unplaced;
            continue;
        }
        addTask(project, round.key, least->first, essay);
        ++least->second;
    }
    return unplaced;
}

/// Whether this changed anything.
bool markSetAside(Project& project, qint64 round, qint64 rater, bool setAside)
{
    requireOpen(project, round);
    return project.integer("UPDATE round_raters SET set_aside = ? WHERE round = ? AND rater = ? "
                           "AND set_aside != ? RETURNING 1",
                           {setAside, round, rater, setAside}) != 0;
}

} // namespace

std::size_t countRatedTwice(std::size_t essays, std::size_t raters, double shareTwice)
{
    if (raters < 2)
        return 0;
    const auto asked = static_cast<std::size_t>(std::lround(shareTwice * essays));
    return std::min(essays, std::max(asked, raters - 1));
}

std::vector<std::vector<std::size_t>> shareOut(std::size_t essays, std::size_t raters,
                                               double shareTwice)
{
    std::vector<std::vector<std::size_t>> shares(raters);
    const std::size_t twice = countRatedTwice(essays, raters, shareTwice);
    for (std::size_t essay = 0; essay < twice; ++essay) {
        const std::size_t apart = 1 + essay / raters % (raters - 1);
        shares[essay % raters].push_back(essay);
        shares[(essay + apart) % raters].push_back(essay);
    }
    for (std::size_t essay = twice; essay < essays; ++essay)
        std::ranges::min_element(shares, {}, std::ranges::size)->push_back(essay);
    return shares;
}

qint64 startRound(Project& project, qint64 assignment, const RoundPlan& plan)
{
    qint64 round = 0;
    project.write([&] {
        const std::vector<qint64> raters = ratersNamed(project, plan.raters);
        const RubricVersion rubric = currentRubric(project, assignment);
        round =
            project.integer("INSERT INTO rounds (assignment, rubric, name, rule, distance, time) "
                            "VALUES (?, ?, ?, ?, ?, ?) RETURNING key",
                            {assignment, rubric.key, plan.name, plan.rule.kindName(),
                             plan.rule.distance, QDateTime::currentMSecsSinceEpoch()});
        std::vector<EssayRow> rated;
        for (EssayRow& essay : listEssays(project, assignment)) {
            const auto role = plan.roles.find(essay.key);
            if (role == plan.roles.end() || role->second == EssayRole::Rated)
                rated.push_back(std::move(essay));
            else
                addKnownLevels(project, round, rubric, essay, role->second);
        }
        if (rated.empty())
            throw Error(Tr::tr("No essay is left to be rated."));
        if (rated.size() + 1 < raters.size())
            throw Error(Tr::tr("There are too few essays to link so many raters."));
        if (plan.modelReadsSecond)
            addModelReadings(project, round, rated);
        std::ranges::shuffle(rated, *QRandomGenerator::global());
        const auto shares = shareOut(rated.size(), raters.size(), plan.shareTwice);
        for (std::size_t i = 0; i < raters.size(); ++i) {
            std::vector<qint64> essays;
            for (const std::size_t index : shares[i])
                essays.push_back(rated[index].key);
            addRater(project, round, raters[i], std::move(essays));
        }
    });
    return round;
}

int reassign(Project& project, qint64 round, qint64 from, const QString& to, int count)
{
    std::vector<qint64> moved;
    project.write([&] {
        requireOpen(project, round);
        const Round state = loadRound(project, round);
        const qint64 target = ratersNamed(project, {to}).front();
        const auto member = std::ranges::find(state.raters, target, &RoundRater::key);
        if (member != state.raters.end() && member->setAside)
            throw Error(Tr::tr("The ratings of %1 are set aside.").arg(member->name));
        std::set<qint64> held;
        for (const Task& task : state.tasks) {
            if (task.rater == target && !task.withdrawn)
                held.insert(task.essay);
        }
        for (const Task& task : state.tasks | std::views::reverse) {
            if (task.rater == from && task.role == EssayRole::Rated && !task.withdrawn &&
                !task.begun() && !held.contains(task.essay) && std::ssize(moved) < count) {
                project.run("UPDATE tasks SET withdrawn = 1 WHERE key = ?", {task.key});
                moved.push_back(task.essay);
            }
        }
        if (member == state.raters.end() && !moved.empty()) {
            addRater(project, round, target, moved);
            return;
        }
        for (const qint64 essay : moved)
            addTask(project, round, target, essay);
    });
    return static_cast<int>(moved.size());
}

int setRaterAside(Project& project, qint64 round, qint64 rater)
{
    int unplaced = 0;
    project.write([&] {
        if (!markSetAside(project, round, rater, true))
            return;
        const Round state = loadRound(project, round);
        std::vector<qint64> essays;
        for (const Task& task : state.tasks) {
            if (task.rater == rater && task.role == EssayRole::Rated && !task.withdrawn)
                essays.push_back(task.essay);
        }
        unplaced = queueEssays(project, state, essays);
    });
    return unplaced;
}

void reinstateRater(Project& project, qint64 round, qint64 rater)
{
    project.write([&] { markSetAside(project, round, rater, false); });
}

std::vector<qint64> lateEssays(Project& project, qint64 round)
{
    return project.keys(
        "SELECT e.key FROM rounds r JOIN essays e ON e.assignment = r.assignment WHERE r.key = ? "
        "AND NOT EXISTS (SELECT 1 FROM tasks WHERE essay = e.key AND round = r.key) "
        "AND NOT EXISTS (SELECT 1 FROM known_levels WHERE essay = e.key AND round = r.key)",
        {round});
}

void assignLateEssays(Project& project, qint64 round)
{
    project.write([&] {
        requireOpen(project, round);
        if (queueEssays(project, loadRound(project, round), lateEssays(project, round)) > 0)
            throw Error(Tr::tr("Every rater of this round has been set aside."));
    });
}

} // namespace traitmark
