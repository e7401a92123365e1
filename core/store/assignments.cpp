#include "core/store/assignments.h"

#include "core/store/rubrics.h"

#include <algorithm>

namespace traitmark {

std::vector<Assignment> listAssignments(Project& project)
{
    std::vector<Assignment> assignments;
    project.read([&] {
        for (const qint64 key : project.keys("SELECT key FROM assignments ORDER BY key"))
            assignments.push_back(loadAssignment(project, key));
    });
    return assignments;
}

Assignment loadAssignment(Project& project, qint64 key)
{
    Assignment assignment;
    project.read([&] {
        const Rubric rubric = currentRubric(project, key).rubric;
        project.run("SELECT title, prompt, sources, frames FROM assignments WHERE key = ?", {key},
                    [&](const Record& row) {
                        assignment = {key,    row.text(0), row.text(1),
                                      rubric, row.text(2), row.text(3)};
                    });
    });
    return assignment;
}

qint64 addAssignment(Project& project, const Assignment& assignment)
{
    qint64 key = 0;
    project.write([&] {
        key = project.integer(
            "INSERT INTO assignments VALUES (NULL, ?, ?, ?, ?) RETURNING key",
            {assignment.title, assignment.prompt, assignment.sources, assignment.frames});
        addRubricVersion(project, key, assignment.rubric, {});
    });
    return key;
}

void saveAssignment(Project& project, const Assignment& assignment, const TraitRenames& renames)
{
    project.write([&] {
        if (currentRubric(project, assignment.key).rubric != assignment.rubric)
            addRubricVersion(project, assignment.key, assignment.rubric, renames);
        project.run(
            "UPDATE assignments SET title = ?, prompt = ?, sources = ?, frames = ? WHERE key = ?",
            {assignment.title, assignment.prompt, assignment.sources, assignment.frames,
             assignment.key});
    });
}

std::map<QString, int> ratingsSetAsideBy(Project& project, const Assignment& assignment,
                                         const TraitRenames& renames)
{
    std::map<QString, int> counts;
    project.read([&] {
        const RubricVersion present = currentRubric(project, assignment.key);
        const auto kept = continuedTraits(project, assignment.key, assignment.rubric, renames);
        project.run("SELECT r.trait, count(*) FROM essays e JOIN ratings r ON r.essay = e.key "
                    "WHERE e.assignment = ? AND r.latest AND r.level IS NOT NULL GROUP BY r.trait",
                    {assignment.key}, [&](const Record& row) {
                        const Trait* trait = present.traitOf(row.integer(0));
                        if (trait && !std::ranges::contains(kept, row.integer(0)))
                            counts[trait->name] = row[1].toInt();
                    });
    });
    return counts;
}

bool sharesRubric(const Assignment& earlier, const Rubric& rubric)
{
    return std::ranges::all_of(rubric.traits, [&](const Trait& trait) {
        const Trait* same = earlier.rubric.find(trait.name);
        return same && same->scale == trait.scale;
    });
}

std::vector<qint64> carriedStandards(Project& project, qint64 assignment)
{
    return project.keys("SELECT earlier FROM carried_standards WHERE assignment = ? ORDER BY 1",
                        {assignment});
}

void setCarriedStandards(Project& project, qint64 assignment, const std::vector<qint64>& earlier)
{
    project.write([&] {
        project.run("DELETE FROM carried_standards WHERE assignment = ?", {assignment});
        for (const qint64 key : earlier) {
            if (key != assignment)
                project.run("REPLACE INTO carried_standards VALUES (?, ?)", {assignment, key});
        }
    });
}

QByteArray loadSetting(Project& project, qint64 assignment, const QString& name)
{
    return project
        .value("SELECT value FROM settings WHERE assignment = ? AND name = ?", {assignment, name})
        .toByteArray();
}

void saveSetting(Project& project, qint64 assignment, const QString& name, const QByteArray& value)
{
    project.write(
        [&] { project.run("REPLACE INTO settings VALUES (?, ?, ?)", {assignment, name, value}); });
}

} // namespace traitmark
