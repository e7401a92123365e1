#pragma once

#include "core/text/slips.h"

namespace traitmark {

/// One token of a sentence, for a rule to look at and around.
struct Place {
    Sentence sentence;
    std::size_t at;
    std::vector<Slip>& slips;

    /// The token that far from this one; beyond the sentence, an empty mark.
    const Token& operator[](int offset) const
    {
        static const Token edge{.kind = Token::Kind::Mark};
        return at + offset < sentence.size() ? sentence[at + offset] : edge;
    }

    /// The offset of the next token after `offset` that is not an adverb.
    int pastAdverbs(int offset) const
    {
        const int last = offset + 3;
        do
            ++offset;
        while (offset < last && (*this)[offset].is(Tag::RB));
        return offset;
    }

    /// Records a slip over the tokens between two offsets, both within the sentence.
    void report(Slip::Kind kind, int from = 0, int to = 0) const
    {
        from -= (*this)[from].kind == Token::Kind::Ending && at + from > 0;
        slips.push_back({kind, Span::between((*this)[from].span.start, (*this)[to].span.end())});
    }
};

/// Spelling, capitals and punctuation.
void checkMechanics(const Place& place);
/// Agreement, articles, verb forms and words that are taken for one another.
void checkGrammar(const Place& place);

} // namespace traitmark
