#include "core/hub/checksum.h"

#include "core/domain/folders.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QTimeZone>

namespace traitmark {
namespace {

constexpr qsizetype hexDigits = 64;

QString notePath(const QFileInfo& file)
{
    const QByteArray path = file.canonicalFilePath().toUtf8();
    return cacheFolder() + "/checksums/" +
           QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex();
}

/// What changes whenever the file's contents do.
QByteArray stampOf(const QFileInfo& file)
{
    return QString(" %1 %2 %3")
        .arg(file.size())
        .arg(file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch())
        .arg(file.metadataChangeTime(QTimeZone::UTC).toMSecsSinceEpoch())
        .toLatin1();
}

/// A note that cannot be written only costs time later.
void keepNote(const QFileInfo& file, const QByteArray& note)
{
    QSaveFile saved(notePath(file));
    if (QFileInfo(saved.fileName()).dir().mkpath(".") && saved.open(QFile::WriteOnly)) {
        saved.write(note);
        saved.commit();
    }
}

} // namespace

QString checksumOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return {};
    const QFileInfo info(path);
    const QByteArray stamp = stampOf(info);
    if (QFile note(notePath(info)); note.open(QFile::ReadOnly)) {
        if (const QByteArray text = note.readAll(); text.mid(hexDigits) == stamp)
            return text.first(hexDigits);
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!hash.addData(&file))
        return {};
    const QByteArray checksum = hash.result().toHex();
    keepNote(info, checksum + stamp);
    return checksum;
}

bool renameChecked(const QString& from, const QString& to)
{
    const QString checksum = checksumOf(from);
    QFile::remove(notePath(QFileInfo(from)));
    QFile::remove(to);
    if (!QFile::rename(from, to))
        return false;
    const QFileInfo info(to);
    keepNote(info, checksum.toLatin1() + stampOf(info));
    return true;
}

} // namespace traitmark
