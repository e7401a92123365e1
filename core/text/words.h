#pragma once

#include "core/text/span.h"
#include "core/text/tag.h"

#include <QStringView>
#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

namespace traitmark {

/// A word, the ending of a contraction, or a punctuation mark.
struct Token {
    enum class Kind : std::uint8_t { Word, Number, Ending, Mark };
    enum class Case : std::uint8_t { Lower, Capital, Upper };

    /// In lower case, as UTF-8.
    std::string text;
    std::uint64_t hash = 0;
    Span span;
    Kind kind = Kind::Word;
    Case letterCase = Case::Lower;
    bool afterSpace = true;

    // Set in a Passage.

    Tag tag = Tag::Other;
    /// How far the tag was ahead of the next best, in the tagger's units.
    int margin = 0;
    /// How often the treebank has this word, and as which parts of speech.
    int frequency = 0;
    TagSet knownAs = 0;
    /// The treebank has this noun often, and hardly ever without a determiner.
    bool takesArticle = false;
    /// It is in the dictionary, in one case or another. Any Arabic word counts.
    bool spelled = false;
    /// For an Arabic word, the hash of its stem.
    std::uint64_t stem = 0;

    bool isWord() const { return kind == Kind::Word || kind == Kind::Number; }
    bool is(Tag other) const { return tag == other; }
    bool isAny(TagSet tags) const { return tagSet(tag) & tags; }
    bool is(std::string_view word) const { return text == word; }
    bool isAny(std::initializer_list<std::string_view> words) const
    {
        return std::ranges::contains(words, text);
    }
};

using Sentence = std::span<const Token>;

/// The token of exactly these characters.
Token tokenOf(QStringView characters);

/// Cuts text as the treebank does: "don't" is "do" and "n't", and a hyphen is a mark. A corpus's
/// mask for a name, "@PERSON1" or "Generic_Name", reads as a name.
std::vector<Token> tokensOf(QStringView text);

/// Views of `tokens`, which together cover them.
std::vector<Sentence> sentencesOf(std::span<const Token> tokens);

/// From the first token's start to the last one's end.
inline Span spanOf(Sentence tokens)
{
    return Span::between(tokens.front().span.start, tokens.back().span.end());
}

/// As a word processor counts them: "well-known" and "don't" are one each.
int wordCount(std::span<const Token> tokens);

} // namespace traitmark
