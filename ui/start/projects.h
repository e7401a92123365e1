#pragma once

#include <QStringList>

namespace traitmark {

/// Those that still exist, the last opened first.
QStringList recentProjects();
void rememberProject(const QString& path);

/// The path of a project of this name in the usual folder: Traitmark, in the user's documents.
QString projectPath(const QString& name);
/// The same, numbered if need be so that no file has it.
QString freeProjectPath(const QString& name);

} // namespace traitmark
