#pragma once

#include "core/text/words.h"

#include <QByteArray>
#include <QHash>

class QDataStream;

namespace traitmark {

/// A greedy part-of-speech tagger: an averaged perceptron with 8-bit weights.
class Tagger {
public:
    /// Learns from sentences whose tags are right. The same sentences give the same weights.
    static Tagger train(const std::vector<std::vector<Token>>& sentences);
    static Tagger read(QDataStream& stream);
    void write(QDataStream& stream) const;

    /// Sets each token's tag and margin.
    void tag(std::span<Token> sentence) const;

private:
    /// For each clue, where its weights start: one for each tag.
    QHash<quint32, qsizetype> m_rows;
    QByteArray m_weights;
};

} // namespace traitmark
