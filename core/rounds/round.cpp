#include "core/rounds/round.h"

#include "core/domain/error.h"
#include "core/store/rubrics.h"
#include "core/text/prose.h"

#include <QRegularExpression>
#include <algorithm>

namespace traitmark {
namespace {

const QStringList roleNames{"", "anchor", "practice", "check"};
const QStringList codeNames{"", "blank", "off_topic", "copied", "other_language", "urgent"};

template <class Enum>
Enum fromStored(const QStringList& names, const QString& name)
{
    return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(name)));
}

void loadTasks(Project& project, const RubricVersion& rubric, Round& round)
{
    std::map<std::pair<qint64, qint64>, Marks> marks;
    project.run("SELECT r.essay, r.rater, r.trait, r.level FROM ratings r "
                "JOIN essays e ON e.key = r.essay AND e.draft = r.draft "
                "WHERE r.round = ? AND r.latest AND r.level IS NOT NULL AND NOT r.adjudicates",
                {round.key}, [&](const Record& row) {
                    if (const Trait* trait = rubric.traitOf(row.integer(2)))
                        marks[{row.integer(0), row.integer(1)}][trait->name] = row.real(3);
                });
    project.run("SELECT key, essay, rater, token, code, comment, seconds, withdrawn, code_handled "
                "FROM tasks WHERE round = ? ORDER BY rater, position",
                {round.key}, [&](const Record& row) {
                    const auto known = round.known.find(row.integer(1));
                    round.tasks.push_back(
                        {row.integer(0), row.integer(1), row.integer(2), row.text(3),
                         known == round.known.end() ? EssayRole::Rated : known->second.role,
                         std::move(marks[{row.integer(1), row.integer(2)}]),
                         fromStored<Code>(codeNames, row.text(4)), row.text(5), row.real(6),
                         row.boolean(7), row.boolean(8)});
                });
}

} // namespace

QString storedName(EssayRole role)
{
    return roleNames[static_cast<int>(role)];
}

QString storedName(Code code)
{
    return codeNames[static_cast<int>(code)];
}

QString describe(Code code)
{
    const QStringList words{{},
                            Tr::tr("Blank"),
                            Tr::tr("Off topic"),
                            Tr::tr("Copied"),
                            Tr::tr("Other language"),
                            Tr::tr("Urgent concern")};
    return words[static_cast<int>(code)];
}

QString describe(FinalRule::Kind rule)
{
    const QStringList words{Tr::tr("The mean of the ratings"), Tr::tr("The sum of two ratings"),
                            Tr::tr("The first rating, unless adjudicated")};
    return words[static_cast<int>(rule)];
}

std::map<qint64, QString> listRounds(Project& project, qint64 assignment)
{
    std::map<qint64, QString> names;
    project.run("SELECT key, name FROM rounds WHERE assignment = ?", {assignment},
                [&](const Record& row) { names[row.integer(0)] = row.text(1); });
    return names;
}

Round loadRound(Project& project, qint64 key)
{
    Round round{key};
    project.read([&] {
        const RubricVersion rubric = frozenRubric(project, key);
        round.rubric = rubric.rubric;
        project.run("SELECT assignment, name, rule, distance, closed FROM rounds WHERE key = ?",
                    {key}, [&](const Record& row) {
                        round.assignment = row.integer(0);
                        round.name = row.text(1);
                        round.rule = {FinalRule::kindNamed(row.text(2)), row[3].toInt()};
                        if (!row[4].isNull())
                            round.closed = QDateTime::fromMSecsSinceEpoch(row.integer(4));
                    });
        const std::vector<Rater> raters = listRaters(project);
        for (const Rater& rater : raters)
            round.raterNames[rater.key] = rater.name;
        project.run("SELECT rater, set_aside FROM round_raters WHERE round = ? ORDER BY rowid",
                    {key}, [&](const Record& row) {
                        round.raters.push_back(
                            {{row.integer(0), round.raterNames[row.integer(0)]}, row.boolean(1)});
                    });
        project.run("SELECT essay, role, trait, level FROM known_levels WHERE round = ?", {key},
                    [&](const Record& row) {
                        KnownEssay& known = round.known[row.integer(0)];
                        known.role = fromStored<EssayRole>(roleNames, row.text(1));
                        if (const Trait* trait = rubric.traitOf(row.integer(2)))
                            known.levels[trait->name] = row.real(3);
                    });
        loadTasks(project, rubric, round);
        round.ratings = listRoundRatings(project, key);
        round.readings = gatherReadings(round.ratings, raters);
    });
    return round;
}

void eraseRound(Project& project, qint64 key)
{
    project.write([&] { project.run("DELETE FROM rounds WHERE key = ?", {key}); });
}

void setRoundClosed(Project& project, qint64 round, bool closed)
{
    project.write([&] {
        project.run("UPDATE rounds SET closed = iif(?, coalesce(closed, ?), NULL) WHERE key = ?",
                    {closed, QDateTime::currentMSecsSinceEpoch(), round});
    });
}

RoundClosed::RoundClosed(qint64 key, const QString& name)
    : Error(
          Tr::tr("The round “%1” is closed, and takes no changes until it is reopened.").arg(name)),
      round(key)
{
}

void requireOpen(Project& project, qint64 round)
{
    const QStringList name =
        project.texts("SELECT name FROM rounds WHERE key = ? AND closed IS NOT NULL", {round});
    if (!name.isEmpty())
        throw RoundClosed(round, name.front());
}

QString blindText(const Essay& essay)
{
    QString text = prose(essay.text);
    // A single name, such as Will or Hope, may be an ordinary word.
    if (const QString name = normalised(essay.student.name); name.contains(' ')) {
        const QRegularExpression pattern("\\b" + QRegularExpression::escape(name) + "\\b",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::UseUnicodePropertiesOption);
        text.replace(pattern, "[name]");
    }
    return text;
}

void saveTask(Project& project, qint64 round, const Task& task)
{
    project.write([&] {
        requireOpen(project, round);
        std::vector<Rating> ratings;
        for (const Trait& trait : frozenRubric(project, round).rubric.traits) {
            const auto mark = task.marks.find(trait.name);
            ratings.push_back(
                {task.essay, trait.name,
                 mark == task.marks.end() ? std::nullopt : std::optional(mark->second), task.rater,
                 round});
        }
        addRatings(project, ratings);
        const QString code = storedName(task.code);
        project.run("UPDATE tasks SET code_handled = code_handled AND code = ?, code = ?, "
                    "comment = ?, seconds = ?, withdrawn = withdrawn AND NOT ? WHERE key = ?",
                    {code, code, task.comment, task.seconds, task.begun(), task.key});
    });
}

void adjudicate(Project& project, qint64 round, qint64 essay, const QString& trait,
                std::optional<double> level)
{
    project.write([&] {
        requireOpen(project, round);
        addRatings(project, std::vector<Rating>{{essay, trait, level, teacherKey, round, true}});
    });
}

void setCodesHandled(Project& project, qint64 round, qint64 essay, bool handled)
{
    project.write([&] {
        project.run(
            "UPDATE tasks SET code_handled = ? WHERE essay = ? AND round = ? AND code != ''",
            {handled, essay, round});
    });
}

} // namespace traitmark
