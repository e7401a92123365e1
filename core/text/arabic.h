#pragma once

#include "core/text/passage.h"

#include <QSet>
#include <QString>

namespace traitmark {

/// Arabic words, known by their skeletons, so that a slip in a hamza hides none.
class ArabicWords {
public:
    /// `list` has a space between words.
    explicit ArabicWords(const QString& list);

    /// Whether it is one of them, by itself or after the "and" or "so" that Arabic joins to a word.
    bool has(const Token& word) const;

private:
    QSet<std::uint64_t> m_hashes;
};

/// Tokens whose text is plain and whose hash is their skeleton's. They have a stem, and a tag that
/// tells the kinds of function word from one another and from the rest, which are all nouns.
std::vector<Token> arabicTokensOf(QStringView text);

bool isArabicWord(const Token& token);
/// Whether it starts with the article, or with a conjunction or preposition and then the article.
bool isDefinite(const Token& word);
/// Whether its stem is that of a word which young children write.
bool isEverydayArabic(const Token& word);

/// A word or phrase that links ideas.
struct ArabicConnective {
    static constexpr auto kinds = std::to_array<std::string_view>(
        {"addition", "contrast", "cause", "result", "example", "sequence", "stance", "conclusion"});

    /// An index of those.
    std::size_t kind = 0;
    Sentence tokens;
};

std::vector<ArabicConnective> arabicConnectivesIn(const Passage& passage);

/// A word that departs from standard written Arabic in one of the commonest ways. With no
/// dictionary, other misspellings pass.
struct ArabicSlip {
    enum class Kind { MissingHamza, StrayHamza, TaMarbuta, Misspelling, Colloquial, Detached };
    static constexpr auto names = std::to_array<std::string_view>(
        {"missing_hamza", "stray_hamza", "ta_marbuta", "misspelling", "colloquial", "detached"});

    Kind kind;
    Span span;
};

/// In order.
std::vector<ArabicSlip> arabicSlipsIn(const Passage& passage);

} // namespace traitmark
