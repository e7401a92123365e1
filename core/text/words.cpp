#include "core/text/words.h"

#include "core/text/hash.h"
#include "core/text/prose.h"

namespace traitmark {
namespace {

bool isApostrophe(QChar c)
{
    return c == u'\'' || c == u'’' || c == u'`' || c == u'´' || c == u'‘';
}

bool isInWord(QChar c)
{
    return c.isLetterOrNumber() ||
           (c.unicode() > 0x7f && (c.isMark() || c.category() == QChar::Other_Format));
}

qsizetype tokenEnd(QStringView text, qsizetype start)
{
    const auto wordAt = [&](qsizetype at) { return at < text.size() && isInWord(text[at]); };
    qsizetype end = start + 1;
    if (text[start].isLetterOrNumber() || (text[start] == u'@' && wordAt(end))) {
        for (; end < text.size(); ++end) {
            const QChar c = text[end];
            if (isInWord(c))
                continue;
            const bool inNumber = (c == u'.' || c == u',' || c == u':') &&
                                  text[end - 1].isDigit() && wordAt(end + 1) &&
                                  text[end + 1].isDigit();
            if (!inNumber && !((isApostrophe(c) || c == u'_') && wordAt(end + 1)))
                break;
        }
        return end;
    }
    // "..." and "!!!" are one mark each, and so are the halves of an emoji.
    while (end < text.size() && (text[end] == text[start] || text[end].isLowSurrogate()))
        ++end;
    return end;
}

bool isMask(QStringView token)
{
    return token.back().isLetterOrNumber() && (token.front() == u'@' || token.contains(u'_'));
}

/// How many of a word's last characters are a contraction's ending, with or without its apostrophe.
std::size_t endingLength(const Token& word)
{
    if (word.text.contains('\'')) {
        for (const std::string_view ending : {"n't", "'s", "'re", "'ve", "'ll", "'d", "'m"}) {
            if (word.text.size() > ending.size() && word.text.ends_with(ending))
                return ending.size();
        }
        return 0;
    }
    if (word.text.ends_with("nt") &&
        word.isAny({"dont", "doesnt", "didnt", "cant", "wont", "isnt", "arent", "wasnt", "werent",
                    "havent", "hasnt", "hadnt", "couldnt", "shouldnt", "wouldnt", "aint"}))
        return 2;
    if (word.isAny({"ive", "youre", "theyre", "youve", "theyve", "youll", "theyll"}))
        return 2;
    return word.isAny({"im", "thats", "theres", "whats", "hes", "shes"}) ? 1 : 0;
}

bool endsSentence(std::span<const Token> tokens, std::size_t at)
{
    const Token& mark = tokens[at];
    if (mark.kind != Token::Kind::Mark || at + 1 == tokens.size())
        return false;
    const Token& next = tokens[at + 1];
    if (mark.text[0] == '!' || mark.text[0] == '?')
        return next.text[0] != '!' && next.text[0] != '?';
    if (mark.text[0] != '.' || at == 0)
        return false;
    if (mark.text.size() > 2)
        return next.letterCase != Token::Case::Lower;
    const Token& before = tokens[at - 1];
    const bool initial = before.kind == Token::Kind::Word && before.text.size() == 1 &&
                         (!before.is("i") || next.is("e"));
    const bool goesOn = next.letterCase == Token::Case::Lower;
    return !initial && !before.isAny({"mr", "mrs", "ms", "dr", "st", "vs", "jr"}) &&
           !(before.is("etc") && goesOn) && !next.is(",");
}

} // namespace

Token tokenOf(QStringView characters)
{
    Token token;
    qsizetype capitals = 0;
    bool ascii = true;
    for (const QChar c : characters) {
        capitals += c.isUpper();
        ascii = ascii && c.unicode() < 0x7f && c != u'`';
        token.text += c.toLower().toLatin1();
    }
    if (!ascii) {
        const QString plain = normalised(characters);
        token.text = (plain.isEmpty() ? characters.toString() : plain).toLower().toStdString();
    }
    const QChar first = characters.front();
    if (first.isUpper())
        token.letterCase = capitals > 1 && capitals * 2 > characters.size() ? Token::Case::Upper
                                                                            : Token::Case::Capital;
    if (first.isNumber())
        token.kind = Token::Kind::Number;
    else if (!first.isLetter())
        token.kind = Token::Kind::Mark;
    token.hash = hashOf(token.text);
    return token;
}

std::vector<Token> tokensOf(QStringView text)
{
    std::vector<Token> tokens;
    tokens.reserve(text.size() / 4);
    const auto add = [&](Token token, qsizetype start, qsizetype end) {
        token.span = Span::between(start, end);
        token.afterSpace = start == 0 || text[start - 1].isSpace();
        tokens.push_back(std::move(token));
    };
    for (qsizetype start = 0; start < text.size();) {
        if (text[start].isSpace() || text[start].category() == QChar::Other_Format) {
            ++start;
            continue;
        }
        const qsizetype end = tokenEnd(text, start);
        const QStringView characters = text.sliced(start, end - start);
        Token token = tokenOf(isMask(characters) ? u"Michael" : characters);
        const qsizetype cut =
            end - static_cast<qsizetype>(token.isWord() ? endingLength(token) : 0);
        if (cut > start && cut < end) {
            add(tokenOf(text.sliced(start, cut - start)), start, cut);
            add(tokenOf(text.sliced(cut, end - cut)), cut, end);
            tokens.back().kind = Token::Kind::Ending;
        } else {
            add(std::move(token), start, end);
        }
        start = end;
    }
    return tokens;
}

std::vector<Sentence> sentencesOf(std::span<const Token> tokens)
{
    std::vector<Sentence> sentences;
    std::size_t start = 0;
    bool hasWord = false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        hasWord = hasWord || tokens[at].isWord();
        if (!hasWord || !endsSentence(tokens, at))
            continue;
        const std::size_t mark = at;
        while (at + 1 < tokens.size() && !tokens[at + 1].afterSpace &&
               tokens[at + 1].isAny({"\"", "'", ")"}))
            ++at;
        // "Why?" she asked.
        if (at > mark && at + 1 < tokens.size() && !tokens[mark].is(".") &&
            tokens[at + 1].letterCase == Token::Case::Lower)
            continue;
        sentences.push_back(tokens.subspan(start, at + 1 - start));
        start = at + 1;
        hasWord = false;
    }
    if (!hasWord && !sentences.empty())
        sentences.back() = tokens.subspan(start - sentences.back().size());
    else if (start < tokens.size())
        sentences.push_back(tokens.subspan(start));
    return sentences;
}

int wordCount(std::span<const Token> tokens)
{
    int count = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool hyphenated = at >= 2 && !tokens[at].afterSpace && tokens[at - 1].is("-") &&
                                tokens[at - 1].span.length == 1 && !tokens[at - 1].afterSpace &&
                                tokens[at - 2].isWord();
        count += tokens[at].isWord() && !hyphenated;
    }
    return count;
}

} // namespace traitmark
