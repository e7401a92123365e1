#pragma once

#include <QStringList>

namespace traitmark {

class Project;

/// The models of one assignment, each as findModel() takes it.
struct AssignedModels {
    /// Those that gave its present scores, that of the most essays first.
    QStringList inUse;
    /// The one that the user chose for it; empty for the default.
    QString chosen;
};

AssignedModels assignedModels(Project& project, qint64 assignment);
void chooseModel(Project& project, qint64 assignment, const QString& reference);

/// The name to store this model's scores under. It is the model's own, unless the project knows
/// another model by that: then the start of the fingerprint follows it.
QString enrolModel(Project& project, const QString& name, const QString& fingerprint);

} // namespace traitmark
