#pragma once

#include <QByteArray>
#include <QString>
#include <functional>
#include <vector>

namespace traitmark {

struct ZipEntry {
    QString path;
    QByteArray bytes;
    /// Why it could not be unpacked; empty if it was.
    QString failure;
};

bool isZip(const QByteArray& bytes);
/// The container of old Office files, and of new ones with a password.
bool isCompoundFile(const QByteArray& bytes);

/// Unpacks the `wanted` files into memory, never onto the disk. One that is larger than
/// `entryLimit` or damaged has a failure. Throws once all together are larger than `budget`, from
/// which their sizes are taken.
std::vector<ZipEntry> unzip(const QByteArray& zip, qint64 entryLimit, qint64& budget,
                            const std::function<bool(const QString& path)>& wanted);

QByteArray zipOf(const std::vector<ZipEntry>& entries);

} // namespace traitmark
