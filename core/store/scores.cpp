#include "core/store/scores.h"

#include "core/store/ratings.h"
#include "core/store/rubrics.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

namespace traitmark {
namespace {

QString flagsText(const std::vector<Flag>& flags)
{
    QJsonArray json;
    for (const Flag& flag : flags) {
        json.append(QJsonObject{
            {"kind", flag.kind}, {"reason", flag.reason}, {"withholds", flag.withholds}});
    }
    return jsonText(json);
}

qint64 modelNamed(Project& project, const QString& name)
{
    project.run("INSERT OR IGNORE INTO models (name) VALUES (?)", {name});
    return project.integer("SELECT key FROM models WHERE name = ?", {name});
}

/// The keys of the traits of `rubric` that the assignment still has, by name.
std::map<QString, qint64> lastingTraits(Project& project, qint64 assignment, const Rubric& rubric)
{
    const RubricVersion present = currentRubric(project, assignment);
    std::map<QString, qint64> keys;
    for (const Trait& trait : rubric.traits) {
        const Trait* same = present.rubric.find(trait.name);
        if (same && same->scale == trait.scale)
            keys[trait.name] = present.keyOf(trait.name);
    }
    return keys;
}

} // namespace

std::vector<Flag> flagsFromText(const QString& text)
{
    std::vector<Flag> flags;
    for (const auto& entry : QJsonDocument::fromJson(text.toUtf8()).array()) {
        const QJsonObject flag = entry.toObject();
        flags.push_back(
            {flag["kind"].toString(), flag["reason"].toString(), flag["withholds"].toBool()});
    }
    return flags;
}

void storeScores(Project& project, qint64 assignment, const Rubric& rubric,
                 std::span<const ScoredEssay> scored)
{
    project.write([&] {
        const auto traits = lastingTraits(project, assignment, rubric);
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        std::map<QString, qint64> models;
        for (const auto& [essay, scores, seen, digest] : scored) {
            if (!project.integer("SELECT count(*) FROM essays e JOIN drafts d ON d.essay = e.key "
                                 "AND d.draft = e.draft WHERE e.key = ? AND d.digest = ?",
                                 {essay, digest}))
                continue;
            qint64& model = models[scores.model];
            if (model == 0)
                model = modelNamed(project, scores.model);
            project.run("UPDATE essays SET model = ? WHERE key = ? AND model IS NOT ?",
                        {model, essay, model});
            project.run("DELETE FROM scorings WHERE essay = ? AND model = ?", {essay, model});
            project.run(
                "INSERT INTO scorings VALUES (?, ?, ?, ?, ?, ?, ?)",
                {essay, model, scores.precision, scores.words, flagsText(scores.flags), seen, now});
            for (const auto& [name, score] : scores.traits) {
                if (const auto trait = traits.find(name); trait != traits.end()) {
                    project.run("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                {essay, model, trait->second, score.level, score.raw, score.low,
                                 score.high, score.provisional});
                }
            }
        }
    });
}

QStringList listModels(Project& project, qint64 assignment)
{
    return project.texts("SELECT m.name FROM essays e JOIN scorings s ON s.essay = e.key "
                         "JOIN models m ON m.key = s.model WHERE e.assignment = ? "
                         "GROUP BY m.key ORDER BY max(s.time) DESC, sum(e.model = m.key) DESC",
                         {assignment});
}

void acceptScores(Project& project, std::span<const qint64> essays)
{
    project.write([&] {
        // A marked trait is left out: its score was never shown, so it must not come to stand
        // when the mark is taken back.
        for (const qint64 essay : essays) {
            project.run("INSERT OR IGNORE INTO acceptances "
                        "SELECT s.essay, s.trait, s.level, s.model, ? FROM essays e "
                        "JOIN scores s ON s.essay = e.key AND s.model = e.model WHERE e.key = ? "
                        "AND NOT EXISTS (SELECT 1 FROM ratings r WHERE r.essay = e.key AND "
                        "r.trait = s.trait AND r.rater = ? AND r.round IS NULL AND r.latest "
                        "AND r.level IS NOT NULL)",
                        {QDateTime::currentMSecsSinceEpoch(), essay, teacherKey});
        }
    });
}

void withdrawAcceptance(Project& project, std::span<const qint64> essays)
{
    project.write([&] {
        for (const qint64 essay : essays)
            project.run("DELETE FROM acceptances WHERE essay = ?", {essay});
    });
}

std::vector<Acceptance> listAcceptances(Project& project, std::span<const qint64> essays)
{
    std::vector<Acceptance> acceptances;
    project.read([&] {
        for (const qint64 essay : essays) {
            project.run("SELECT e.draft, a.trait, a.level, a.model, a.time FROM essays e "
                        "JOIN acceptances a ON a.essay = e.key WHERE e.key = ? ORDER BY a.trait",
                        {essay}, [&](const Record& row) {
                            acceptances.push_back({essay, row[0].toInt(), row.integer(1),
                                                   row.real(2), row.integer(3), row.integer(4)});
                        });
        }
    });
    return acceptances;
}

void setAcceptances(Project& project, std::span<const qint64> essays,
                    std::span<const Acceptance> acceptances)
{
    project.write([&] {
        withdrawAcceptance(project, essays);
        for (const auto& [essay, draft, trait, level, model, time] : acceptances) {
            project.run("INSERT OR REPLACE INTO acceptances SELECT e.key, t.key, ?, m.key, ? "
                        "FROM essays e, traits t, models m "
                        "WHERE e.key = ? AND e.draft = ? AND t.key = ? AND m.key = ?",
                        {level, time, essay, draft, trait, model});
        }
    });
}

} // namespace traitmark
