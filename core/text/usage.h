#pragma once

#include "core/text/words.h"

#include <QBitArray>
#include <QHash>

class QDataStream;

namespace traitmark {

/// How English is used in a treebank: counts of words, word pairs and short runs of tags.
class Usage {
public:
    /// What a sentence is reduced to before its order is judged.
    enum class View {
        Tags,
        /// The commonest words as themselves, and the rest as their tags.
        Skeleton
    };

    /// The log-probabilities of a token after the two before it, and anywhere.
    struct Odds {
        double inPlace = 0;
        double anywhere = 0;
    };

    static Usage count(std::vector<std::vector<Token>> sentences);
    static Usage read(QDataStream& stream);
    void write(QDataStream& stream) const;

    /// Sets the token's frequency, knownAs and takesArticle.
    void lookUp(Token& token) const;
    /// Whether the treebank has the two in a row. About one unseen pair in twenty passes too.
    bool hasPair(const Token& first, const Token& second) const;
    /// How often it would have them in a row, if words came in any order.
    double pairsByChance(const Token& first, const Token& second) const;
    /// For each token of a sentence that has been tagged and looked up.
    std::vector<Odds> odds(Sentence sentence, View view) const;

private:
    struct Word {
        qint32 frequency = 0;
        quint64 tags = 0;
        bool takesArticle = false;
    };

    void countWords(const std::vector<std::vector<Token>>& sentences);

    qint32 m_tokens = 0;
    QHash<quint32, Word> m_words;
    QHash<quint32, qint32> m_runs;
    QBitArray m_pairs;
};

/// Whether the noun at `at` is the last word of a phrase that has no determiner.
bool isBareNoun(Sentence sentence, std::size_t at);

} // namespace traitmark
