#include "core/library/project_models.h"

#include "core/library/library.h"
#include "core/store/assignments.h"

namespace traitmark {
namespace {

const QString choiceSetting = "model";

} // namespace

AssignedModels assignedModels(Project& project, qint64 assignment)
{
    AssignedModels models{.chosen = loadSetting(project, assignment, choiceSetting)};
    project.run("SELECT m.name, m.fingerprint FROM essays e JOIN models m ON m.key = e.model "
                "WHERE e.assignment = ? GROUP BY m.key ORDER BY count(*) DESC",
                {assignment}, [&](const Record& row) {
                    models.inUse << modelReference(row.text(0), row.text(1));
                });
    return models;
}

void chooseModel(Project& project, qint64 assignment, const QString& reference)
{
    saveSetting(project, assignment, choiceSetting, reference.toUtf8());
}

QString enrolModel(Project& project, const QString& name, const QString& fingerprint)
{
    if (fingerprint.isEmpty())
        return name;
    QString stored = name;
    project.write([&] {
        if (isBuiltInName(name) ||
            project.integer("SELECT count(*) FROM models WHERE name = ? AND fingerprint IS NOT ?",
                            {name, fingerprint}) > 0)
            stored = QString("%1 (%2)").arg(name, fingerprint.first(8));
        // A model that has been renamed takes its earlier scores along.
        project.run("UPDATE models SET name = ? WHERE fingerprint = ? AND name != ?",
                    {stored, fingerprint, stored});
        project.run("INSERT INTO models (name, fingerprint) SELECT ?, ? "
                    "WHERE NOT EXISTS (SELECT 1 FROM models WHERE fingerprint = ?)",
                    {stored, fingerprint, fingerprint});
    });
    return stored;
}

} // namespace traitmark
