#include "ui/start/projects.h"

#include "ui/shared/dialogs.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace traitmark {

QStringList recentProjects()
{
    QStringList paths = QSettings().value("recentProjects").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberProject(const QString& path)
{
    QStringList paths = QSettings().value("recentProjects").toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue("recentProjects", paths.mid(0, 8));
}

Bookmark lastPlace(const QString& path)
{
    const QVariantMap places = QSettings().value("places").toMap();
    const QVariantList place = places.value(QFileInfo(path).absoluteFilePath()).toList();
    return {place.value(0).toLongLong(), place.value(1).toString()};
}

void rememberPlace(const QString& path, const Bookmark& place)
{
    QVariantMap places = QSettings().value("places").toMap();
    const QStringList recent = QSettings().value("recentProjects").toStringList();
    places.removeIf(
        [&](const QVariantMap::iterator& each) { return !recent.contains(each.key()); });
    places[QFileInfo(path).absoluteFilePath()] = QVariantList{place.assignment, place.page};
    QSettings().setValue("places", places);
}

QString projectPath(const QString& name)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QDir folder(QSettings().value("projectFolder", documents + "/Traitmark").toString());
    return folder.filePath(asFileName(name) + ".traitmark");
}

QString freeProjectPath(const QString& name)
{
    QString path = projectPath(name);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = projectPath(QString("%1 %2").arg(name.left(50)).arg(number));
    return path;
}

} // namespace traitmark
