#pragma once

#include <QString>

namespace traitmark {

/// A file's SHA-256 in hexadecimal; empty if it cannot be read. The answer is kept in the cache
/// folder, so the file is read again only once it has changed.
QString checksumOf(const QString& path);

/// Renames a file whose checksum has been asked for, without having to read it again.
bool renameChecked(const QString& from, const QString& to);

} // namespace traitmark
