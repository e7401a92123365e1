#include "core/text/heading.h"

#include "core/text/arabic.h"
#include "core/text/arabic_script.h"

#include <QRegularExpression>
#include <QSet>
#include <algorithm>

namespace traitmark {
namespace {

constexpr qsizetype longestHeadingLine = 160;
constexpr std::size_t mostHeadingLines = 14;

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool has(const QString& text, const QRegularExpression& pattern)
{
    return pattern.match(text).hasMatch();
}

QStringList wordsOf(const QString& text)
{
    static const QRegularExpression gap(R"([^\pL\pM\pN'@._]+)");
    return text.split(gap, Qt::SkipEmptyParts);
}

/// Pronouns and helping verbs: sentences have them, and names and most titles do not.
const QString sentenceWords =
    "i|i'm|im|me|we|you|he|she|it|it's|its|they|there|this|that|is|are|was|were|am|be|have|has|had|"
    "do|does|did|don't|dont|not|no|yes|can|will|would|should|could|because|if|so|but|like|think|"
    "said|says|wrote|according";

bool isSalutation(const QString& line)
{
    static const auto greeting = anyCase(
        R"(^(dear|deer|hello|hi|hey|greetings|to whom|to the|good (morning|afternoon|evening))\b)");
    return has(line, greeting) || line.endsWith(u',');
}

/// "Name: ...", "Word count 412", an address or a date in figures.
bool isLabelled(const QString& line)
{
    static const auto label = anyCase(
        R"(^((student'?s?|full|first|last|teacher'?s?|due) )?)"
        R"((name|student|author|by|id|number|date|class|course|period|block|section|grade|school|)"
        R"(teacher|instructor|professor|subject|assignment|title|e-?mail|word count|words) ?[:#])"
        R"(|^\(?(word count \d+|\d+ words)\)?\.?$|^\S+@\S+\.\S+$|^[\d ./-]{4,}$)");
    static const QRegularExpression sentenceEnd(R"(\pL{5}[.!?]$)");
    return has(line, label) && (wordsOf(line).size() <= 6 || !has(line, sentenceEnd));
}

/// Every word but the small ones starts with a capital or a figure, as names, courses, dates and
/// most titles do.
bool isInTitleCase(const QString& line)
{
    static const QRegularExpression small(
        "^(a|an|the|and|or|but|nor|of|in|on|at|to|for|from|with|by|as|vs?\\.?|about|into|over|is|"
        "de|del|la|los|da|dos|di|van|von|der|bin|ibn|al|el|y|d'.*|period|grade|hour|block|class|"
        "draft|essay|'.*)$");
    static const QRegularExpression fullStop(R"((?<!\b\p{Lu}|\bJr|\bSr|\d)\.["']?$|[;:]$)");
    const QStringList words = wordsOf(line);
    const auto capital = [](const QString& word) { return word[0].isUpper() || word[0].isDigit(); };
    const auto capitals = std::ranges::count_if(words, capital);
    const bool exclaims = line.endsWith(u'?') || line.endsWith(u'!') || line.endsWith(u'"');
    const qsizetype mostWords = line == line.toUpper() ? 12 : 20;
    return capitals >= (exclaims ? 2 : 1) && words.size() <= mostWords && line.size() > 1 &&
           !has(line, fullStop) && std::ranges::all_of(words, [&](const QString& w) {
               return capital(w) || has(w, small);
           });
}

/// A few words with no sentence's marks or words: a name in lower case, or a plain title.
bool isBarePhrase(const QString& line)
{
    static const auto sentence =
        anyCase(R"([.!?,;:"]$|[!?;,]|(?<![\pL'])()" + sentenceWords + R"()(?![\pL']))");
    return line.size() <= 50 && wordsOf(line).size() <= 6 && !has(line, sentence);
}

bool isProse(const QString& text)
{
    static const QRegularExpression word("\\b(" + sentenceWords + ")\\b");
    static const QRegularExpression reference(R"(https?:|www\.|\(\d{4}|\d{4}[.,] |^\pL+, \p{Lu})");
    const qsizetype words = text.count(u' ') + 1;
    return words >= 12 && text.count(word) * (has(text, reference) ? 10 : 30) >= words;
}

/// The name, class, date and title among the short lines that an essay opens with.
QSet<QString> headingLines(const std::vector<Block>& blocks)
{
    // In an essay typed in capitals, capitals set nothing apart.
    const bool shouted = std::ranges::none_of(
        blocks, [](const Block& b) { return b.text.size() > 60 && b.text != b.text.toUpper(); });
    static const QRegularExpression sentenceEnd(R"(\p{Ll}{3}\.["']?$)");
    QSet<QString> heading;
    for (std::size_t i = 0; i < std::min(blocks.size(), mostHeadingLines); ++i) {
        const QString& line = blocks[i].text;
        if (line.size() > longestHeadingLine || (isSalutation(line) && !isLabelled(line)))
            break;
        const bool beforeSentence = i + 1 < blocks.size() && !blocks[i + 1].text[0].isLower();
        const bool isName = i + 1 < blocks.size() && wordsOf(line).size() <= 3;
        const bool titleCase = !(shouted && line == line.toUpper()) && isInTitleCase(line);
        if (isLabelled(line) || titleCase || ((beforeSentence || isName) && isBarePhrase(line)))
            heading.insert(line);
        else if (has(line, sentenceEnd) || wordsOf(line).size() > 14)
            break;
    }
    return heading;
}

bool opensWorksCited(const QString& text)
{
    static const auto title = anyCase(
        R"(^((works?|sources) (cited|consulted|used)( page)?|bibliography)\b(?! (is|are|show)))"
        R"(|^(references?|reference list|sources?|citations?) ?(:|\.?$))");
    return has(text.left(40), title);
}

void dropSignature(std::vector<Block>& blocks)
{
    const auto isSignature = [](const QString& line) {
        return line.size() <= 60 && !isSalutation(line) &&
               (isLabelled(line) || (line.back().isLetterOrNumber() && line != line.toUpper() &&
                                     wordsOf(line).size() <= 5 && isInTitleCase(line) &&
                                     !line.startsWith("Sincerely")));
    };
    while (blocks.size() > 1 && isSignature(blocks.back().text))
        blocks.pop_back();

    static const QRegularExpression signedOff(
        R"(\b(?i:sincerely(?: yours)?|regards|yours (?:truly|faithfully)),?\K(?: [\p{Lu}@]\S*){1,4}$)");
    if (!blocks.empty())
        blocks.back().text.remove(signedOff);
}

// Arabic has no capitals, so its headings are told by their labels, length and words alone.

QString bareArabic(const QString& text)
{
    return skeletonOf(plainArabic(text));
}

bool isArabicLabel(const QString& text)
{
    static const QRegularExpression label(skeletonOf(
        R"(^((ال)?(اسم|رقم|تاريخ|يوم|صف|فصل|شعبة|مادة|مقرر|مساق|مدرسة|جامعة|كلية|معلمة?|أستاذة?|)"
        R"(طالبة?|عنوان|موضوع|واجب|بريد)|إعداد|إشراف|بقلم|عمل|عدد الكلمات)( \pL+){0,2} ?[:/#])"
        R"(|^بسم الله الرحمن الرحيم\.?$|^بقلم |^\(?(عدد الكلمات \d+|\d+ كلمة)\)?\.?$)"));
    const QString line = bareArabic(text);
    return isLabelled(line) || (has(line, label) && wordsOf(line).size() <= 14 &&
                                (wordsOf(line).size() <= 6 || !line.endsWith(u'.')));
}

/// A name, a date or a title: a few words, with no sentence's marks, pronouns or particles.
bool isArabicPhrase(const QString& text, int mostWords)
{
    using enum Tag;
    static const QRegularExpression sentence(R"([.,;:!?]"?$|[;!?]|^(السلام|عزيز|تحيه|اما بعد))");
    const std::vector<Token> tokens = arabicTokensOf(text);
    return wordCount(tokens) <= mostWords && !has(bareArabic(text), sentence) &&
           std::ranges::none_of(tokens, [](const Token& token) {
               return token.isAny(tagSet(PRP, DT, RP, UH, MD, VB));
           });
}

QSet<QString> arabicHeadingLines(const std::vector<Block>& blocks)
{
    QSet<QString> heading;
    for (std::size_t i = 0; i < std::min(blocks.size(), mostHeadingLines); ++i) {
        const QString& line = blocks[i].text;
        if (isArabicLabel(line) || isArabicPhrase(line, i + 1 < blocks.size() ? 10 : 4))
            heading.insert(line);
        else if (wordsOf(line).size() > 14 || line.endsWith(u'.'))
            break;
    }
    return heading;
}

bool opensArabicWorksCited(const QString& text)
{
    static const QRegularExpression title(
        "^(قاءمه )?ال(مراجع|مصادر)( و ?ال(مراجع|مصادر))? ?(:|\\.?$)");
    return has(bareArabic(text.left(60)), title) || opensWorksCited(text);
}

bool isArabicProse(const QString& text)
{
    static const QRegularExpression reference(R"(https?:|www\.|\b\d{4}\b)");
    const int words = wordCount(tokensOf(text));
    return words >= (has(plainArabic(text), reference) ? 40 : 20);
}

void dropArabicSignature(std::vector<Block>& blocks)
{
    static const QRegularExpression ended(R"([.!?]["')]?$)");
    // Without a label, a few last words are a name only where the essay has come to a stop.
    const auto isSignature = [&](const QString& line, const QString& before) {
        return isArabicLabel(line) || (isArabicPhrase(line, 4) && has(plainArabic(before), ended));
    };
    while (blocks.size() > 1 && isSignature(blocks.back().text, blocks[blocks.size() - 2].text))
        blocks.pop_back();
}

} // namespace

void keepProse(std::vector<Block>& blocks, EssayLanguage language)
{
    const bool arabic = language == EssayLanguage::Arabic;
    // A heading comes again at the top of a page, or in an essay pasted twice.
    const QSet<QString> heading = arabic ? arabicHeadingLines(blocks) : headingLines(blocks);
    std::erase_if(blocks, [&](const Block& block) { return heading.contains(block.text); });

    const auto opensList = arabic ? opensArabicWorksCited : opensWorksCited;
    const auto endsList = arabic ? isArabicProse : isProse;
    bool inList = false;
    bool first = true;
    std::erase_if(blocks, [&](const Block& block) {
        inList = !first && (inList || opensList(block.text)) && !endsList(block.text);
        first = false;
        return inList;
    });
    (arabic ? dropArabicSignature : dropSignature)(blocks);
}

} // namespace traitmark
