#pragma once

#include "core/store/project.h"

#include <QDateTime>
#include <vector>

namespace traitmark {

/// A whole copy of a project, in the folder NAME.traitmark-backups beside it.
struct Backup {
    QString path;
    QDateTime time;
};

/// Newest first.
std::vector<Backup> listBackups(const QString& projectPath);

/// Makes a backup now, and gives its path. The ten newest are kept, and all that have a label, as
/// one that is made before a change of format does.
QString backUp(Project& project, const QString& label = {});

/// Makes one if the project has changed since the last, and that is over an hour old. A project
/// that cannot be changed needs none.
void backUpIfDue(Project& project);

/// Gives the project the contents of a backup, in one transaction, after backing up what it held.
void restoreBackup(Project& project, const QString& backupPath);

void clearBackups(const QString& projectPath);

} // namespace traitmark
