#include "core/text/slip_rules.h"

#include <optional>

namespace traitmark {
namespace {

using Kind = Slip::Kind;

/// Nothing but opening quotes and brackets comes before it.
bool opensSentence(const Place& p)
{
    return p.at == 0 || (p.at == 1 && p[-1].kind == Token::Kind::Mark);
}

void checkCapitals(const Place& p)
{
    const Token& word = p[0];
    if (word.letterCase == Token::Case::Lower) {
        const bool isName = word.knownAs != 0 && !(word.knownAs & ~properNouns) &&
                            word.frequency >= 3 && word.text.size() > 3;
        if (word.is("i") && !p[1].is("."))
            p.report(Kind::SmallI);
        else if (opensSentence(p) ||
                 (isName && (word.text.ends_with("ish") || word.text.ends_with("day"))))
            p.report(Kind::MissingCapital);
        return;
    }
    // A common word between lower-case ones is no part of a name or a title.
    const auto isLower = [](const Token& token) { return token.letterCase == Token::Case::Lower; };
    if (word.letterCase == Token::Case::Capital && !opensSentence(p) && word.text.size() > 1 &&
        word.frequency >= 20 && (word.knownAs & ~properNouns & ~tagSet(Tag::JJ)) &&
        (p[-1].isWord() || p[-1].is(",")) && (isLower(p[-1]) || p[-1].is(",")) && isLower(p[1]) &&
        !(word.is(Tag::NNP) && (word.knownAs & properNouns)))
        p.report(Kind::StrayCapital);
}

void checkSpacing(const Place& p)
{
    if (!p[0].isAny({",", ".", "?", "!", ";", ":"}) || p.at == 0)
        return;
    const bool glued = p[0].is(",") && p[1].kind == Token::Kind::Word && !p[1].afterSpace;
    if (p[0].afterSpace || glued)
        p.report(Kind::Spacing, -1, glued ? 1 : 0);
}

void checkOpeningComma(const Place& p)
{
    int last = -1;
    if (p[0].isAny({"however", "therefore", "furthermore", "moreover", "finally", "lastly",
                    "firstly", "secondly", "thirdly", "additionally", "consequently"}))
        last = 0;
    else if ((p[0].is("for") && p[1].isAny({"example", "instance"})) ||
             (p[0].is("in") && p[1].isAny({"conclusion", "addition", "fact", "summary"})))
        last = 1;
    else if ((p[0].is("in") && p[2].is("opinion")) || (p[0].is("first") && p[2].is("all")))
        last = 2;
    if (last >= 0 && p[last + 1].isWord() && !p[last + 1].is("to"))
        p.report(Kind::MissingComma, 0, last);
}

bool startsClause(const Place& p)
{
    return p[0].isAny({"i", "you", "he", "she", "it", "we", "they", "there"}) &&
           p[p.pastAdverbs(0)].isAny(finiteVerbs);
}

bool joinsClauses(const Token& token)
{
    return token.isAny(questionWords | tagSet(Tag::CC, Tag::Colon, Tag::OpenQuote, Tag::CloseQuote,
                                              Tag::OpenBracket)) ||
           isSubordinator(token) ||
           token.isAny({"that", "so", "as", "after", "before", "than", "like", ";", "-", "\""});
}

/// Follows how many clauses a sentence's joining words allow, and reports the first one too many.
void checkClauses(Sentence sentence, std::vector<Slip>& slips)
{
    constexpr int longestSentence = 55;
    int allowed = 1;
    int finite = 0;
    std::optional<Kind> kind;
    for (Place p{sentence, 0, slips}; p.at < sentence.size() && !kind; ++p.at) {
        allowed += joinsClauses(p[0]);
        finite += p[0].isAny(finiteVerbs);
        if (p.at == 0 || !startsClause(p) || joinsClauses(p[-1]))
            continue;
        // "I think it is", "the things you do"
        const bool embedded = p[-1].isAny(verbs | tagSet(Tag::IN)) ||
                              p[-1].isAny({"sure", "way", "time", "things", "thing", "something",
                                           "everything", "anything", "all", "reason", "day"});
        if (embedded)
            ++allowed;
        else if (finite >= allowed)
            kind = p[-1].is(",") ? Kind::CommaSplice : Kind::RunOn;
    }
    const int words = wordCount(sentence);
    const bool hasVerb = std::ranges::any_of(
        sentence, [](const Token& token) { return token.isAny(finiteVerbs | tagSet(Tag::VB)); });
    if (words > longestSentence)
        kind = Kind::RunOn;
    else if (!kind && words >= 4 && (!hasVerb || (sentence[0].is("because") && finite < 2)))
        kind = Kind::Fragment;
    if (kind)
        slips.push_back({*kind, spanOf(sentence)});
}

} // namespace

void checkMechanics(const Place& p)
{
    const Token& token = p[0];
    if (token.kind == Token::Kind::Mark) {
        checkSpacing(p);
    } else if (token.kind == Token::Kind::Ending) {
        if (!token.text.contains('\'') && p.at > 0)
            p.report(Kind::Apostrophe, -1);
    } else if (token.kind == Token::Kind::Word) {
        // An unknown word with a capital may be a name, wherever it stands.
        const bool shouted = token.letterCase == Token::Case::Upper && token.text.size() > 4;
        if (!token.spelled && (token.letterCase == Token::Case::Lower || shouted))
            p.report(Kind::Spelling);
        checkCapitals(p);
        if (p.at == 0)
            checkOpeningComma(p);
        if (p.at == 0 && !token.afterSpace)
            p.report(Kind::Spacing);
    }
}

std::vector<Slip> slipsIn(const Passage& passage)
{
    std::vector<Slip> slips;
    for (const Sentence sentence : passage.sentences) {
        for (Place place{sentence, 0, slips}; place.at < sentence.size(); ++place.at) {
            checkMechanics(place);
            if (place[0].kind != Token::Kind::Mark)
                checkGrammar(place);
        }
        checkClauses(sentence, slips);
    }
    return slips;
}

} // namespace traitmark
