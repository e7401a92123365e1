#pragma once

#include <QStringList>

namespace traitmark {

/// Those that still exist, the last opened first.
QStringList recentProjects();
void rememberProject(const QString& path);

/// Where the user was when she last left a project.
struct Bookmark {
    /// 0 for a project that is not among the recent ones.
    qint64 assignment = 0;
    /// The page's object name.
    QString page;
};
Bookmark lastPlace(const QString& path);
void rememberPlace(const QString& path, const Bookmark& place);

/// The path of a project of this name in the usual folder: Traitmark, in the user's documents.
QString projectPath(const QString& name);
/// The same, numbered if need be so that no file has it.
QString freeProjectPath(const QString& name);

} // namespace traitmark
