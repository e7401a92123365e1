#include "core/store/ratings.h"

#include "core/domain/error.h"
#include "core/store/essays.h"
#include "core/store/rubrics.h"

#include <QLocale>
#include <QTimeZone>
#include <set>

namespace traitmark {
namespace {

const QString columns = "SELECT essay, trait, level, rater, round, adjudicates, time FROM ";

/// Runs a query of `columns`, and passes over the traits that `rubric` lacks.
std::vector<Rating> selectRatings(Project& project, const RubricVersion& rubric,
                                  const QString& from, const QVariantList& values)
{
    std::vector<Rating> ratings;
    project.run(columns + from + " ORDER BY time, key", values, [&](const Record& row) {
        if (const Trait* trait = rubric.traitOf(row.integer(1))) {
            ratings.push_back({row.integer(0), trait->name,
                               row[2].isNull() ? std::nullopt : std::optional(row.real(2)),
                               row.integer(3), row.integer(4), row.boolean(5),
                               QDateTime::fromMSecsSinceEpoch(row.integer(6), QTimeZone::UTC)});
        }
    });
    return ratings;
}

/// The scale's own value for a rating's level, or null for none.
QVariant checkedLevel(const Rating& rating, const Scale& scale)
{
    if (!rating.level)
        return {};
    const auto index = scale.indexOf(*rating.level);
    if (!index) {
        throw Error(Tr::tr("%1 is not a level of \"%2\".").arg(*rating.level).arg(rating.trait));
    }
    return scale.levels()[*index];
}

void addRating(Project& project, const RubricVersion& rubric, const Rating& rating)
{
    const qint64 trait = rubric.keyOf(rating.trait);
    const QVariant level = checkedLevel(rating, rubric.traitOf(trait)->scale);
    const QVariant round = keyOrNull(rating.round);
    qint64 last = 0;
    bool repeats = !rating.level;
    project.run("SELECT r.key, r.level IS ? AND (r.draft = e.draft OR r.level IS NULL) "
                "FROM ratings r JOIN essays e ON e.key = r.essay WHERE essay = ? AND trait = ? "
                "AND rater = ? AND round IS ? AND adjudicates = ? AND latest",
                {level, rating.essay, trait, rating.rater, round, rating.adjudicates},
                [&](const Record& row) {
                    last = row.integer(0);
                    repeats = row.boolean(1);
                });
    if (repeats)
        return;
    if (last != 0)
        project.run("UPDATE ratings SET latest = 0 WHERE key = ?", {last});
    const QDateTime time = rating.time.isValid() ? rating.time : QDateTime::currentDateTimeUtc();
    project.run("INSERT INTO ratings (essay, draft, trait, rater, round, adjudicates, level, time) "
                "SELECT key, draft, ?, ?, ?, ?, ?, ? FROM essays WHERE key = ?",
                {trait, rating.rater, round, rating.adjudicates, level, time.toMSecsSinceEpoch(),
                 rating.essay});
}

} // namespace

std::vector<Rater> listRaters(Project& project)
{
    std::vector<Rater> raters;
    project.run("SELECT key, name, kind FROM raters ORDER BY key", {}, [&](const Record& row) {
        raters.push_back({row.integer(0), row.text(1),
                          row.text(2) == "person" ? Rater::Kind::Person : Rater::Kind::Model});
    });
    return raters;
}

qint64 raterNamed(Project& project, const QString& name, Rater::Kind kind)
{
    qint64 key = 0;
    project.write([&] {
        for (const Rater& rater : listRaters(project)) {
            if (rater.kind == kind && rater.name.compare(name, Qt::CaseInsensitive) == 0) {
                key = rater.key;
                return;
            }
        }
        key = project.integer("INSERT INTO raters (name, kind) VALUES (?, ?) RETURNING key",
                              {name, kind == Rater::Kind::Person ? "person" : "model"});
    });
    return key;
}

void addRatings(Project& project, std::span<const Rating> ratings)
{
    project.write([&] {
        std::map<std::pair<qint64, qint64>, RubricVersion> rubrics;
        for (const Rating& rating : ratings) {
            const qint64 assignment = assignmentOf(project, rating.essay);
            RubricVersion& rubric = rubrics[{assignment, rating.round}];
            if (rubric.key == 0) {
                rubric = rating.round == 0 ? currentRubric(project, assignment)
                                           : frozenRubric(project, rating.round);
            }
            addRating(project, rubric, rating);
        }
    });
}

RatingsImport mergeRatings(Project& project, qint64 assignment, std::span<const Rating> ratings,
                           OnConflict onConflict)
{
    RatingsImport result;
    project.write([&] {
        std::map<std::tuple<qint64, qint64, QString>, double> held;
        for (const Rating& rating :
             selectRatings(project, currentRubric(project, assignment),
                           "ratings WHERE essay IN (SELECT key FROM essays WHERE assignment = ?) "
                           "AND round IS NULL AND latest AND level IS NOT NULL",
                           {assignment}))
            held[{rating.essay, rating.rater, rating.trait}] = *rating.level;
        std::vector<Rating> fresh;
        for (const Rating& rating : ratings) {
            const auto old = held.find({rating.essay, rating.rater, rating.trait});
            if (old != held.end() && old->second == rating.level)
                continue;
            if (old == held.end() || onConflict == OnConflict::Replace) {
                fresh.push_back(rating);
                continue;
            }
            const QVariant rater =
                project.value("SELECT name FROM raters WHERE key = ?", {rating.rater});
            result.conflicts.push_back(
                {loadEssay(project, rating.essay).id,
                 Tr::tr("For %1, %2 has %3 in the project and %4 in the table.")
                     .arg(rating.trait, rater.toString(), QLocale().toString(old->second),
                          QLocale().toString(*rating.level))});
        }
        addRatings(project, fresh);
        result.stored = static_cast<int>(fresh.size());
    });
    return result;
}

void setMark(Project& project, qint64 essay, const QString& trait, std::optional<double> level)
{
    addRatings(project, std::vector<Rating>{{essay, trait, level}});
}

std::vector<Rating> listRatings(Project& project, qint64 assignment)
{
    return selectRatings(project, currentRubric(project, assignment),
                         "counted_ratings WHERE assignment = ?", {assignment});
}

std::vector<Rating> listRoundRatings(Project& project, qint64 round)
{
    return selectRatings(project, frozenRubric(project, round), "counted_ratings WHERE round = ?",
                         {round});
}

std::vector<Rating> ratingHistory(Project& project, qint64 essay)
{
    return selectRatings(project, currentRubric(project, assignmentOf(project, essay)),
                         "ratings WHERE essay = ?", {essay});
}

std::vector<Rating> listRatingsEverGiven(Project& project, qint64 assignment)
{
    return selectRatings(project, currentRubric(project, assignment),
                         "ratings WHERE essay IN (SELECT key FROM essays WHERE assignment = ?)",
                         {assignment});
}

ReadingsByEssay gatherReadings(std::span<const Rating> ratings, std::span<const Rater> raters)
{
    std::set<qint64> models;
    for (const Rater& rater : raters) {
        if (rater.kind == Rater::Kind::Model)
            models.insert(rater.key);
    }
    ReadingsByEssay byEssay;
    for (const Rating& rating : ratings) {
        TraitReadings& readings = byEssay[rating.essay][rating.trait];
        if (rating.adjudicates)
            readings.adjudicated = rating.level;
        else
            (models.contains(rating.rater) ? readings.models : readings.people)
                .push_back(*rating.level);
    }
    return byEssay;
}

std::map<qint64, Marks> finalScores(Project& project, qint64 assignment)
{
    std::map<qint64, Marks> finals;
    project.read([&] {
        const RubricVersion rubric = currentRubric(project, assignment);
        std::map<qint64, FinalRule> rules{{0, {}}};
        project.run("SELECT key, rule, distance FROM rounds WHERE assignment = ?", {assignment},
                    [&](const Record& row) {
                        rules[row.integer(0)] = {FinalRule::kindNamed(row.text(1)), row[2].toInt()};
                    });
        std::map<qint64, std::vector<Rating>> byRound;
        for (Rating& rating : selectRatings(
                 project, rubric,
                 "counted_ratings WHERE assignment = ? AND (rater != ? OR round IS NOT NULL)",
                 {assignment, teacherKey}))
            byRound[rating.round].push_back(std::move(rating));
        for (const auto& [round, ratings] : byRound) {
            for (const auto& [essay, traits] : gatherReadings(ratings, listRaters(project))) {
                for (const auto& [name, readings] : traits) {
                    const Scale& scale = rubric.rubric.find(name)->scale;
                    if (const auto level = readings.finalLevel(rules[round], scale))
                        finals[essay][name] = *level;
                }
            }
        }
    });
    return finals;
}

std::map<qint64, Marks> trainingMarks(Project& project, qint64 assignment)
{
    std::map<qint64, Marks> marks;
    project.read([&] {
        marks = finalScores(project, assignment);
        for (const Rating& mark :
             selectRatings(project, currentRubric(project, assignment),
                           "counted_ratings WHERE assignment = ? AND rater = ? AND round IS NULL",
                           {assignment, teacherKey}))
            marks[mark.essay][mark.trait] = *mark.level;
    });
    return marks;
}

QString loadComment(Project& project, qint64 essay)
{
    return project
        .value("SELECT text FROM comments WHERE essay = ? AND rater = ?", {essay, teacherKey})
        .toString();
}

void setComment(Project& project, qint64 essay, const QString& text)
{
    project.write([&] {
        assignmentOf(project, essay);
        project.run("REPLACE INTO comments VALUES (?, ?, ?, ?)",
                    {essay, teacherKey, text, QDateTime::currentMSecsSinceEpoch()});
    });
}

} // namespace traitmark
