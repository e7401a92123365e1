#include "core/handback/term.h"

#include "core/domain/error.h"
#include "core/domain/in_english.h"
#include "core/formats/marks_reader.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"

#include <QCollator>
#include <algorithm>
#include <set>

namespace traitmark {
namespace {

class Register {
public:
    /// The records that the essays of one assignment belong to.
    std::vector<std::size_t> enrol(std::span<const EssayRow> essays)
    {
        std::map<Key, QString> owners;
        for (const EssayRow& essay : essays) {
            const QString owner = essay.student == Student() ? essay.id : essay.student.id;
            if (owners.emplace(nameOf(essay), owner).first->second != owner)
                m_sharedNames.insert(nameOf(essay));
        }
        std::vector<std::size_t> indices;
        for (const EssayRow& essay : essays)
            indices.push_back(recordOf(essay));
        return indices;
    }

    std::vector<Term::Record> records;

private:
    /// Within a class.
    using Key = std::pair<QString, QString>;

    static Key nameOf(const EssayRow& essay)
    {
        return {essay.className, nameKey(studentName(essay))};
    }

    std::size_t recordOf(const EssayRow& essay)
    {
        const Key id{essay.className, essay.student.id};
        const Key name = nameOf(essay);
        std::size_t index = records.size();
        if (m_byId.contains(id))
            index = m_byId[id];
        else if (m_byName.contains(name) && !m_sharedNames.contains(name))
            index = m_byName[name];
        else
            records.push_back({{studentName(essay), essay.student.id}, essay.className, {}});
        if (!id.second.isEmpty())
            m_byId[id] = index;
        m_byName[name] = index;
        return index;
    }

    std::map<Key, std::size_t> m_byId;
    std::map<Key, std::size_t> m_byName;
    std::set<Key> m_sharedNames;
};

} // namespace

Term loadTerm(Project& project)
{
    Term term;
    Register students;
    for (const Assignment& assignment : listAssignments(project)) {
        const Rubric& rubric = assignment.rubric;
        const PointsTable points = loadPoints(project, assignment.key, rubric);
        const std::vector<EssayRow> essays = listEssays(project, assignment.key);
        const std::vector<std::size_t> records = students.enrol(essays);
        for (std::size_t i = 0; i < essays.size(); ++i) {
            Term::Result result{
                std::size_t(term.assignments.size()), gradeOf(essays[i], rubric, points), {}};
            for (const Trait& trait : rubric.traits)
                if (const auto level = releasedLevel(essays[i], trait))
                    result.levels[trait.name.toLower()] = *level;
            students.records[records[i]].results.push_back(std::move(result));
        }
        term.assignments.append(assignment.title);
        for (const Trait& trait : rubric.traits)
            term.traits.append(trait.name.toLower());
    }
    term.traits.removeDuplicates();
    term.students = std::move(students.records);
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::ranges::stable_sort(term.students, [&](const Term::Record& a, const Term::Record& b) {
        return a.className == b.className ? order(a.student.name, b.student.name)
                                          : order(a.className, b.className);
    });
    return term;
}

OutputTable termTable(const Term& term)
{
    const InEnglish english;
    OutputTable table{{Tr::tr("Student"), Tr::tr("Student id"), Tr::tr("Class"),
                       Tr::tr("Assignment"), Tr::tr("Total (%)"), Tr::tr("Status"),
                       Tr::tr("Scores")},
                      {}};
    // Not the bare names, or accepted scores could be read back as marks.
    for (const QString& trait : term.traits)
        table.header.append(Tr::tr("Level in %1").arg(trait));
    for (const auto& [student, className, results] : term.students) {
        for (const auto& [assignment, grade, levels] : results) {
            table.rows.push_back(
                {student.name, student.id, className, term.assignments[qsizetype(assignment)],
                 grade.outOf(100).value_or(qQNaN()), grade.status(), grade.whose()});
            for (const QString& trait : term.traits)
                table.rows.back().emplace_back(levels.contains(trait) ? levels.at(trait) : qQNaN());
        }
    }
    return table;
}

} // namespace traitmark
