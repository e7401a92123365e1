#include "core/scoring/encoding_cache.h"

#include "core/domain/folders.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFile>
#include <cstring>

namespace traitmark {
namespace {

constexpr qsizetype shelfCount = 256;
constexpr qsizetype hashBytes = 16;

QByteArray hashOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(hashBytes);
}

QString rootFolder()
{
    return cacheFolder() + "/encodings";
}

/// An essay's entries share a folder and the start of their names.
struct Place {
    explicit Place(const QString& essayText)
        : owner(hashOf(essayText.toUtf8()).toHex()), shelf(rootFolder() + '/' + owner.first(2))
    {
    }

    QString path(const QByteArray& key) const
    {
        return shelf.filePath(owner + '-' + hashOf(key).toHex());
    }

    QString owner;
    QDir shelf;
};

} // namespace

std::optional<std::vector<float>> EncodingCache::find(const QString& essayText,
                                                      const QByteArray& key) const
{
    QFile file(Place(essayText).path(key));
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray checksum = file.read(hashBytes);
    const QByteArray bytes = file.readAll();
    if (hashOf(bytes) != checksum)
        return std::nullopt;
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    std::vector<float> encoding(bytes.size() / sizeof(float));
    std::memcpy(encoding.data(), bytes.constData(), encoding.size() * sizeof(float));
    return encoding;
}

void EncodingCache::store(const QString& essayText, const QByteArray& key,
                          const std::vector<float>& encoding) const
{
    Place place(essayText);
    place.shelf.mkpath(".", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const qsizetype room = std::max<qsizetype>(1, m_capacity / shelfCount);
    if (place.shelf.entryList(QDir::Files, QDir::Unsorted).size() >= room) {
        for (const QString& name : place.shelf.entryList(QDir::Files, QDir::Time).mid(room * 3 / 4))
            place.shelf.remove(name);
    }
    // The checksum exposes an entry that was not written whole, and costs less than QSaveFile's
    // wait for the disk.
    const QByteArray bytes(reinterpret_cast<const char*>(encoding.data()),
                           static_cast<qsizetype>(encoding.size() * sizeof(float)));
    QFile file(place.path(key));
    if (file.open(QIODevice::WriteOnly))
        file.write(hashOf(bytes) + bytes);
}

void EncodingCache::forget(const QString& essayText)
{
    Place place(essayText);
    for (const QString& name : place.shelf.entryList({place.owner + "-*"}, QDir::Files))
        place.shelf.remove(name);
}

} // namespace traitmark
