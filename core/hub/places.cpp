#include "core/hub/places.h"

#include "core/domain/error.h"
#include "core/domain/folders.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace traitmark {
namespace {

/// The copies in the hub's standard cache, that of the main branch first.
QStringList standardCopies(const QString& backbone)
{
    const QString caches = setting("XDG_CACHE_HOME", QDir::homePath() + "/.cache");
    const QString hub =
        setting("HF_HUB_CACHE", setting("HF_HOME", caches + "/huggingface") + "/hub");
    const QDir model(hub + "/models--" + folderNameOf(backbone));
    QStringList folders;
    if (QFile main(model.filePath("refs/main")); main.open(QFile::ReadOnly))
        folders += model.filePath("snapshots/" + main.readAll().trimmed());
    const QDir snapshots(model.filePath("snapshots"));
    for (const QString& snapshot : snapshots.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        folders += snapshots.filePath(snapshot);
    return folders;
}

QString dataFolder(Users users)
{
    if (users == Users::Me)
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
#if defined(Q_OS_WIN)
    return QDir::fromNativeSeparators(qEnvironmentVariable("ProgramData"));
#elif defined(Q_OS_MACOS)
    return "/Library/Application Support";
#else
    return "/usr/local/share";
#endif
}

} // namespace

bool isHubName(const QString& backbone)
{
    static const QRegularExpression hubName(R"(\A\w[\w.-]*(/\w[\w.-]*)?\z)");
    return hubName.match(backbone).hasMatch();
}

void checkFileName(const QString& file)
{
    if (!isHubName(file) || file.contains(u'/'))
        throw Error(Tr::tr("\"%1\" is not the name of a backbone's file.").arg(file));
}

QString folderNameOf(const QString& backbone)
{
    if (isHubName(backbone))
        return QString(backbone).replace("/", "--");
    // The model was trained on a folder, which may have been on another computer.
    return "backbone-" +
           QCryptographicHash::hash(backbone.toUtf8(), QCryptographicHash::Sha1).toHex().first(12);
}

QString downloadFolder(const QString& backbone)
{
    return cacheFolder() + "/backbones/" + folderNameOf(backbone);
}

QString installFolder(const QString& backbone, Users users)
{
    const QString usual = dataFolder(users) + "/traitmark/backbones";
    return QDir(users == Users::All ? setting("TRAITMARK_BACKBONES", usual) : usual)
        .filePath(folderNameOf(backbone));
}

QStringList placesOf(const QString& backbone)
{
    return QStringList{installFolder(backbone, Users::Me), installFolder(backbone, Users::All)} +
           standardCopies(backbone) + QStringList(downloadFolder(backbone));
}

QString setting(const char* variable, const QString& otherwise)
{
    const QString value = qEnvironmentVariable(variable);
    if (value.startsWith("~/"))
        return QDir::homePath() + value.mid(1);
    return value.isEmpty() ? otherwise : value;
}

} // namespace traitmark
