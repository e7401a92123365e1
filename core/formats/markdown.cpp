#include "core/formats/document_formats.h"

#include <QRegularExpression>

namespace traitmark {

QString markdownText(const QString& markdown)
{
    // Escaped punctuation waits among the private-use characters, out of the rules' way.
    constexpr char16_t waiting = 0xF700;
    QString text;
    for (qsizetype i = 0; i < markdown.size(); ++i) {
        const QChar next = i + 1 < markdown.size() ? markdown[i + 1] : QChar();
        const bool escapes =
            markdown[i] == u'\\' && next.unicode() < 128 && (next.isPunct() || next.isSymbol());
        text += escapes ? QChar(waiting + markdown[++i].unicode()) : markdown[i];
    }

    const auto rule = [](const char* pattern, const char* replacement) {
        return std::pair(
            QRegularExpression(pattern, QRegularExpression::MultilineOption |
                                            QRegularExpression::UseUnicodePropertiesOption),
            QString(replacement));
    };
    static const std::vector rules{
        rule(R"(\r\n?)", "\n"),
        rule(R"(\x{a0})", " "),
        rule(R"((?<![ \t])[ \t]++$)", ""),
        rule(R"(\A---\n\w+:.*\n(.*\n){0,30}?(---|\.\.\.)$)", ""),          // front matter
        rule(R"(^ {0,3}\[[^\]\n]{1,100}\]: .*$)", ""),                     // notes, link targets
        rule(R"(^ {0,3}(> ?)+)", ""),                                      // quotations
        rule(R"(^ {0,3}(```.*|~~~.*|=+ *|([-*_] *){3,}|\|[-:| ]+)$)", ""), // fences and rules
        rule(R"(^ {0,3}#{1,6} +(.*?)( #+)?$)", "\n\\1\n"),                 // headings
        rule(R"(^ {0,12}[-*+] +)", "\n"),                                  // list items
        rule(R"(^\||(?<= )\|(?= |$))", "\n"),                              // table cells
        rule(R"(!\[[^\]\n]{0,500}\][(\[][^)\]\n]*+[)\]]|\[\^\w{1,20}\])", ""), // images, note marks
        rule(R"(\[([^\]]{1,500})\]\([^)\s]{1,2000}( "[^"\n]*")?\))", "\\1"),   // links
        rule(R"(<(https?:[^>\s]{1,2000})>)", "\\1"),
        rule(R"(~~[^~\n]{1,2000}~~)", ""),
        rule(R"((?<!\w)`([^`\n]{1,200})`(?!\w))", "\\1"),
        rule(R"(\*\*(?=\S)((?:[^\n]|\n(?!\n)){1,2000}?)(?<=\S)\*\*)", "\\1"),
        rule(R"((?<![\w*])\*(?=[^\s*])([^*]{1,2000})(?<=\S)\*(?!\*))", "\\1"),
        rule(R"((?<!\w)(__?)(?=[^\s_])([^_]{1,2000})(?<=\S)\1(?!\w))", "\\2"),
        rule(R"(\\$)", ""),
        // An angle bracket is text, unless it opens a comment or a usual tag.
        rule(R"(<(?!!--|/?(a|b|i|u|p|br|em|strong|span|div|su[bp]|img|del|center|h\d)[ />]))",
             "&lt;"),
    };
    for (const auto& [pattern, replacement] : rules)
        text.replace(pattern, replacement);

    text = htmlText("<pre>" + text);
    for (QChar& c : text)
        if (c.unicode() >= waiting && c.unicode() < waiting + 128)
            c = QChar(c.unicode() - waiting);
    return text;
}

} // namespace traitmark
