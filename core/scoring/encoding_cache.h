#pragma once

#include <QByteArray>
#include <QString>
#include <optional>
#include <vector>

namespace traitmark {

/// Essays' encodings on disk, one small file each, so that threads and programs share them without
/// locks. It holds no text. A cache that cannot be read or written only costs time.
class EncodingCache {
public:
    /// Past the capacity, the entries that were used longest ago go.
    explicit EncodingCache(qsizetype capacity = 65'536) : m_capacity(capacity) {}

    /// `key` must cover everything that the encoding depends on. The essay's text only says whose
    /// entry it is.
    std::optional<std::vector<float>> find(const QString& essayText, const QByteArray& key) const;
    void store(const QString& essayText, const QByteArray& key,
               const std::vector<float>& encoding) const;

    /// Removes an essay's entries, whatever their keys.
    static void forget(const QString& essayText);

private:
    qsizetype m_capacity;
};

} // namespace traitmark
