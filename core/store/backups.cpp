#include "core/store/backups.h"

#include "core/domain/error.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTimeZone>
#include <ranges>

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

void dropOldest(const QString& projectPath)
{
    std::size_t kept = 0;
    for (const Backup& backup : listBackups(projectPath)) {
        const bool labelled = QFileInfo(backup.path).baseName().size() > timeLength;
        if (!labelled && ++kept > rollingCount)
            QFile::remove(backup.path);
    }
}

void copyContents(Project& project, const QString& source)
{
    project.run("ATTACH ? AS backup", {source});
    std::exception_ptr failure;
    try {
        project.write([&] {
            project.run("PRAGMA defer_foreign_keys = ON");
            const QStringList tables =
                project.texts("SELECT name FROM main.sqlite_schema WHERE type = 'table' "
                              "AND name NOT GLOB 'sqlite_*' ORDER BY rowid DESC");
            for (const QString& table : tables)
                project.run(QString("DELETE FROM main.\"%1\"").arg(table));
            for (const QString& table : tables | std::views::reverse)
                project.run(
                    QString(R"(INSERT INTO main."%1" SELECT * FROM backup."%1")").arg(table));
        });
    } catch (...) {
        failure = std::current_exception();
    }
    project.run("DETACH backup");
    if (failure)
        std::rethrow_exception(failure);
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

void backUp(Project& project, const QString& label)
{
    const QDir folder = folderOf(project.path());
    const QString name = QDateTime::currentDateTimeUtc().toString(timeFormat) +
                         (label.isEmpty() ? "" : "-" + label) + ".traitmark";
    const Error failure(
        Tr::tr("Could not write a backup in %1.").arg(QDir::toNativeSeparators(folder.path())));
    if (!folder.mkpath("."))
        throw Error(failure);
    QFile partial(folder.filePath(name + ".part"));
    const auto tidy = qScopeGuard([&] { QFile::remove(folder.filePath(name + ".part")); });
    project.run("VACUUM INTO ?", {partial.fileName()});
    partial.setPermissions(QFile::permissions(project.path()));
    if (!partial.rename(folder.filePath(name)))
        throw Error(failure);
    dropOldest(project.path());
}

void backUpIfDue(Project& project)
{
    const std::vector<Backup> backups = listBackups(project.path());
    if (backups.empty() || (backups[0].time < QFileInfo(project.path()).lastModified() &&
                            backups[0].time.secsTo(QDateTime::currentDateTime()) > secondsBetween))
        backUp(project);
}

void restoreBackup(Project& project, const QString& backupPath)
{
    // A copy is what gets brought up to the present format, and it outlasts the rolling.
    const QTemporaryDir folder(
        QFileInfo(project.path()).absoluteDir().filePath(".traitmark-XXXXXX"));
    const QString copy = folder.filePath("restored.traitmark");
    if (!folder.isValid() || !QFile::copy(backupPath, copy))
        throw Error(
            Tr::tr("Could not copy the backup %1.").arg(QDir::toNativeSeparators(backupPath)));
    Project(copy).run("PRAGMA user_version");
    backUp(project);
    copyContents(project, copy);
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
    QDir().rmdir(folder.path());
}

} // namespace traitmark
