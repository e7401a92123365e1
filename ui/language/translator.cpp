#include "ui/language/translator.h"

#include "core/domain/in_english.h"
#include "core/domain/replace_matches.h"

#include <algorithm>

namespace traitmark {

namespace {

QString inEnglish(const char* source, int count)
{
    static const QRegularExpression forms(R"(\((?:([^()|]*)\|([^()|]*)|(e?s))\))");
    QString text = QString::fromUtf8(source);
    if (count >= 0)
        text.replace(forms, count == 1 ? R"(\1)" : R"(\2\3)");
    return InEnglish::active() ? text.replace("%L", "%") : text;
}

QString withLocalNumbers(const QString& text)
{
    // Not the digits of a name, a key or a version: int8, UTF-8, Ctrl+1, 1.2.3.
    static const QRegularExpression number(R"((?<![\w%.+-])\d++(?:\.(\d++))?(?!\w|\.\d))");
    static const QRegularExpression place(R"(%([\dn]))");
    return replaceMatches(text, number,
                          [](const QRegularExpressionMatch& match) {
                              return QLocale().toString(match.captured().toDouble(), 'f',
                                                        static_cast<int>(match.capturedLength(1)));
                          })
        .replace(place, R"(%L\1)");
}

/// Text is laid out in the direction of its first letter, which in an Arabic sentence may be that
/// of a file's name or of "PDF".
QString withDirection(const QString& text)
{
    constexpr QChar rightToLeftMark(0x200f);
    const auto isArabic = [](QChar letter) { return letter.direction() == QChar::DirAL; };
    const auto first = std::ranges::find_if(text, isArabic);
    return first == text.begin() || first == text.end() ? text : rightToLeftMark + text;
}

} // namespace

QString Translator::translate(const char* context, const char* source, const char* disambiguation,
                              int count) const
{
    if (InEnglish::active())
        return inEnglish(source, count);
    std::unique_lock turn(m_turn);
    const QString text = QTranslator::translate(context, source, disambiguation, count);
    turn.unlock();
    if (!text.isEmpty())
        return withDirection(withLocalNumbers(text));
    // A null string has Qt ask the next translator, and then use the source.
    const bool ours = QByteArrayView(context).startsWith("traitmark");
    return ours && count >= 0 ? inEnglish(source, count) : QString();
}

} // namespace traitmark
