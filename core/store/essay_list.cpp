#include "core/store/essays.h"
#include "core/store/ratings.h"
#include "core/store/rubrics.h"
#include "core/store/scores.h"

#include <algorithm>

namespace traitmark {
namespace {

/// Fills an assignment's rows with one query a table, however many essays there are.
class Listing {
public:
    Listing(Project& project, qint64 assignment, const QString& model)
        : m_project(project), m_assignment(assignment), m_model(model),
          m_rubric(currentRubric(project, assignment))
    {
    }

    std::vector<EssayRow> take()
    {
        addEssays();
        addScores();
        addTeachersWork();
        for (auto& [essay, levels] : finalScores(m_project, m_assignment))
            rowOf(essay).finals = std::move(levels);
        return std::move(m_rows);
    }

private:
    EssayRow& rowOf(qint64 essay)
    {
        return m_rows[std::ranges::lower_bound(m_keys, essay) - m_keys.begin()];
    }

    /// For a query whose first columns are an essay and a trait; passes over traits set aside.
    void forEachTrait(const QString& sql, const QVariantList& values,
                      const std::function<void(EssayRow&, const QString&, const Record&)>& onRow)
    {
        m_project.run(sql, values, [&](const Record& row) {
            if (const Trait* trait = m_rubric.traitOf(row.integer(1)))
                onRow(rowOf(row.integer(0)), trait->name, row);
        });
    }

    void addEssays()
    {
        m_keys = essayKeys(m_project, m_assignment);
        m_rows.reserve(m_keys.size());
        m_project.run("SELECT e.key, e.id, s.name, s.id, c.name, e.attributes, e.reviewed "
                      "FROM essays e JOIN classes c ON c.key = e.class "
                      "LEFT JOIN students s ON s.key = e.student "
                      "WHERE e.assignment = ? ORDER BY e.key",
                      {m_assignment}, [&](const Record& row) {
                          m_rows.push_back({.key = row.integer(0),
                                            .id = row.text(1),
                                            .student = {row.text(2), row.text(3)},
                                            .className = row.text(4),
                                            .attributes = row.strings(5),
                                            .reviewed = row.boolean(6)});
                      });
    }

    void addScores()
    {
        const QString ofModel = " s ON s.essay = e.key AND s.model = iif(? = '', e.model, "
                                "(SELECT key FROM models WHERE name = ?)) WHERE e.assignment = ?";
        const QVariantList values{m_model, m_model, m_assignment};
        m_project.run("SELECT e.key, (SELECT name FROM models WHERE key = s.model), s.precision, "
                      "s.words, s.flags, s.seen_in_training FROM essays e JOIN scorings" +
                          ofModel,
                      values, [&](const Record& row) {
                          EssayRow& essay = rowOf(row.integer(0));
                          essay.scores = {row.text(1), row.text(2), row[3].toInt(),
                                          flagsFromText(row.text(4))};
                          essay.seenInTraining = row.boolean(5);
                      });
        forEachTrait("SELECT e.key, s.trait, s.level, s.raw, s.low, s.high, s.provisional "
                     "FROM essays e JOIN scores" +
                         ofModel,
                     values, [](EssayRow& essay, const QString& trait, const Record& row) {
                         essay.scores.traits[trait] = {row.real(2), row.real(3), row.real(4),
                                                       row.real(5), row.boolean(6)};
                     });
    }

    void addTeachersWork()
    {
        forEachTrait("SELECT e.key, r.trait, r.level, r.draft != e.draft "
                     "FROM essays e JOIN ratings r ON r.essay = e.key WHERE e.assignment = ? "
                     "AND r.rater = ? AND r.round IS NULL AND r.latest AND r.level IS NOT NULL",
                     {m_assignment, teacherKey},
                     [](EssayRow& essay, const QString& trait, const Record& row) {
                         essay.marks[trait] = row.real(2);
                         essay.marksOutdated |= row.boolean(3);
                     });
        forEachTrait("SELECT e.key, a.trait, a.level FROM essays e "
                     "JOIN acceptances a ON a.essay = e.key WHERE e.assignment = ?",
                     {m_assignment}, [](EssayRow& essay, const QString& trait, const Record& row) {
                         essay.accepted[trait] = row.real(2);
                     });
        m_project.run("SELECT e.key, c.text FROM essays e JOIN comments c ON c.essay = e.key "
                      "WHERE e.assignment = ? AND c.rater = ?",
                      {m_assignment, teacherKey},
                      [&](const Record& row) { rowOf(row.integer(0)).comment = row.text(1); });
    }

    Project& m_project;
    qint64 m_assignment;
    QString m_model;
    RubricVersion m_rubric;
    std::vector<qint64> m_keys;
    std::vector<EssayRow> m_rows;
};

} // namespace

std::vector<EssayRow> listEssays(Project& project, qint64 assignment, const QString& model)
{
    std::vector<EssayRow> rows;
    project.read([&] { rows = Listing(project, assignment, model).take(); });
    return rows;
}

} // namespace traitmark
