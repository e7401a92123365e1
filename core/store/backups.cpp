#include "core/store/backups.h"

#include "core/domain/error.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QTimeZone>

namespace traitmark {
namespace {

constexpr std::size_t rollingCount = 10;
constexpr qint64 secondsBetween = 3600;
const QString timeFormat = "yyyy-MM-dd'T'HH-mm-ss-zzz'Z'";
constexpr qsizetype timeLength = 24;

QDir folderOf(const QString& projectPath)
{
    return {QFileInfo(projectPath).absoluteFilePath() + "-backups"};
}

Error couldNotWrite(const QDir& folder)
{
    return Error(
        Tr::tr("Could not write a backup in %1.").arg(QDir::toNativeSeparators(folder.path())));
}

void dropOldest(const QString& projectPath)
{
    std::size_t kept = 0;
    for (const Backup& backup : listBackups(projectPath)) {
        const bool labelled = QFileInfo(backup.path).baseName().size() > timeLength;
        if (!labelled && ++kept > rollingCount)
            QFile::remove(backup.path);
    }
}

/// Where a copy is made before it takes its place.
QTemporaryDir workFolder(const QDir& folder)
{
    folder.mkpath(".");
    QTemporaryDir work(folder.filePath("unfinished-XXXXXX"));
    if (!work.isValid())
        throw couldNotWrite(folder);
    return work;
}

/// Removes what programs that were killed before `time` left of their copies.
void dropUnfinished(const QDir& folder, const QDateTime& time)
{
    for (const QFileInfo& left : folder.entryInfoList({"unfinished-??????"}, QDir::Dirs))
        if (left.lastModified() < time)
            QDir(left.filePath()).removeRecursively();
}

} // namespace

std::vector<Backup> listBackups(const QString& projectPath)
{
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         folderOf(projectPath)
             .entryInfoList({"*.traitmark"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        QDateTime time = QDateTime::fromString(file.fileName().left(timeLength), timeFormat);
        time.setTimeZone(QTimeZone::UTC);
        if (time.isValid())
            backups.push_back({file.filePath(), time.toLocalTime()});
    }
    return backups;
}

QString backUp(Project& project, const QString& label)
{
    const QDir folder = folderOf(project.path());
    const QString name = QDateTime::currentDateTimeUtc().toString(timeFormat) +
                         (label.isEmpty() ? "" : "-" + label) + ".traitmark";
    dropUnfinished(folder, QDateTime::currentDateTime().addSecs(-secondsBetween));
    const QTemporaryDir work = workFolder(folder);
    QFile partial(work.filePath(name));
    project.run("VACUUM INTO ?", {partial.fileName()});
    partial.setPermissions(QFile::permissions(project.path()));
    if (!partial.rename(folder.filePath(name)))
        throw couldNotWrite(folder);
    dropOldest(project.path());
    return folder.filePath(name);
}

void backUpIfDue(Project& project)
{
    const std::vector<Backup> backups = listBackups(project.path());
    const bool due =
        backups.empty() || (backups[0].time < QFileInfo(project.path()).lastModified() &&
                            backups[0].time.secsTo(QDateTime::currentDateTime()) > secondsBetween);
    if (due && project.isWritable())
        backUp(project);
}

void restoreBackup(Project& project, const QString& backupPath)
{
    // A copy is what gets brought up to the present format, and it outlasts the rolling.
    const QTemporaryDir work = workFolder(folderOf(project.path()));
    const QString copy = work.filePath("restored.traitmark");
    if (!QFile::copy(backupPath, copy) ||
        !QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner))
        throw Error(
            Tr::tr("Could not copy the backup %1.").arg(QDir::toNativeSeparators(backupPath)));
    Project(copy).run("PRAGMA user_version");
    backUp(project);
    project.copyFrom(copy);
}

void clearBackups(const QString& projectPath)
{
    const QDir folder = folderOf(projectPath);
    for (const QFileInfo& file : folder.entryInfoList({"*Z*.traitmark*"}, QDir::Files)) {
        if (!QFile::remove(file.filePath())) {
            throw Error(Tr::tr("Could not remove the backup %1.")
                            .arg(QDir::toNativeSeparators(file.filePath())));
        }
    }
    dropUnfinished(folder, QDateTime::currentDateTime().addDays(1));
    QDir().rmdir(folder.path());
}

} // namespace traitmark
