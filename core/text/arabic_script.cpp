#include "core/text/arabic_script.h"

#include "core/text/essay_language.h"
#include "core/text/prose.h"

#include <QRegularExpression>

namespace traitmark {
namespace {

constexpr char16_t tatweel = u'\u0640';

bool isOfArabicScript(QChar c)
{
    return c.script() == QChar::Script_Arabic && c.isLetter();
}

/// A vowel sign by itself, as PDFs have them. NFKC would put a space or a stroke under it.
bool isLooseVowel(QChar c)
{
    return (c >= u'\ufe70' && c <= u'\ufe7f') || (c >= u'\ufc5e' && c <= u'\ufc63') ||
           (c >= u'\ufcf2' && c <= u'\ufcf4');
}

/// Fonts and keyboards that also serve Persian and Urdu give their ya, kaf and ha for Arabic's.
QChar plainCharacter(QChar c)
{
    constexpr QStringView from = u"\u06cc\u06a9\u06be\u06c1\u0671\u060c\u061b\u061f\u06d4\u066a"
                                 u"\u066b\u066c\ufd3f\ufd3e";
    constexpr QStringView to = u"\u064a\u0643\u0647\u0647\u0627,;?.%.,\"\"";
    if (c.isDigit())
        return QChar(u'0' + c.digitValue());
    const qsizetype at = from.indexOf(c);
    return at < 0 ? c : to[at];
}

} // namespace

EssayLanguage languageOf(QStringView text)
{
    qsizetype others = 0;
    QString letters;
    for (const QChar c : text) {
        if (c.unicode() >= 0x600 && isOfArabicScript(c))
            letters += c;
        else
            others += c.isLetter() && c != tatweel;
    }
    if (letters.isEmpty())
        return EssayLanguage::English;
    // Persian and Urdu have a letter of their own in every few words; Arabic only in a name.
    letters = plainArabic(letters);
    const qsizetype arabic = std::ranges::count_if(letters, isArabicLetter);
    const qsizetype borrowed = letters.size() - arabic;
    return arabic > others && (borrowed < 3 || borrowed * 100 < arabic) ? EssayLanguage::Arabic
                                                                        : EssayLanguage::English;
}

QString unstretched(QStringView text)
{
    QString kept;
    kept.reserve(text.size());
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != tatweel) {
            if (!isLooseVowel(text[at]))
                kept += text[at];
            continue;
        }
        const bool afterSpace = at > 0 && text[at - 1].isSpace();
        while (at + 1 < text.size() && text[at + 1] == tatweel)
            ++at;
        if (afterSpace && at + 1 < text.size() && text[at + 1].isSpace())
            kept += u'-';
    }
    return kept;
}

QString plainArabic(QStringView text)
{
    // NFKC comes first, since it joins a hamza that was typed as a sign to its seat.
    QString plain = normalised(unstretched(text));
    plain.removeIf([](QChar c) { return c.isMark(); });
    std::ranges::transform(plain, plain.begin(), plainCharacter);
    return std::move(plain).simplified();
}

QString evenlySpaced(QString plain)
{
    static const QRegularExpression quotation(R"re(" ?([^"]*?) ?")re");
    static const QRegularExpression needless(R"( (?=[,;:.!?)\]])|(?<=[(\[]) )");
    static const QRegularExpression wanting(
        R"((?<=[,;:.!?)\]])(?=\pL)|(?<=\D[,;:.!?)\]])(?=\d)|(?<=\S)(?=[(\[]))");
    // As in "Dr." before a name, where no sentence ends.
    static const QRegularExpression initial(R"((?<!\S)\p{Arabic}\K\.(?= ))");
    plain = plain.replace(quotation, R"( "\1" )").simplified();
    return plain.remove(needless).replace(wanting, " ").remove(initial);
}

QString skeletonOf(QString plain)
{
    constexpr QStringView from = u"أإآؤئةى";
    constexpr QStringView to = u"اااءءهي";
    for (QChar& c : plain) {
        if (const qsizetype at = from.indexOf(c); at >= 0)
            c = to[at];
    }
    return plain;
}

bool isArabicLetter(QChar plain)
{
    return plain >= u'\u0621' && plain <= u'\u064a';
}

} // namespace traitmark
