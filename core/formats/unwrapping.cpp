#include "core/formats/unwrapping.h"

#include "core/text/english.h"

#include <QRegularExpression>
#include <algorithm>

namespace traitmark {
namespace {

constexpr qsizetype narrowestPage = 30;
constexpr qsizetype widestPage = 160;

struct Line {
    /// Empty for a blank one.
    QString text;
    /// As it was typed, with its indent and its double spaces.
    qsizetype length = 0;
    qsizetype indent = 0;
};

bool endsLine(QChar c)
{
    return (c >= u'\n' && c <= u'\r') || c == u'\x85' || c == QChar::LineSeparator ||
           c == QChar::ParagraphSeparator;
}

Line lineOf(QStringView typed)
{
    const QStringView trimmed = typed.trimmed();
    QString text = trimmed.toString();
    // A bullet is markup: a word processor draws it, and only some formats keep it.
    if (text.size() > 1 && QStringView(u"•◦▪●○■\uf0b7\uf0a7").contains(text[0]))
        text.removeFirst();
    text.removeIf([](QChar c) {
        return (c < u' ' && !c.isSpace()) || c == QChar::ByteOrderMark || c == u'\u200b';
    });
    const qsizetype indent = trimmed.isEmpty() ? 0 : trimmed.begin() - typed.begin();
    return {std::move(text).simplified(), indent + trimmed.size(), indent};
}

std::vector<Line> linesOf(QStringView text)
{
    std::vector<Line> lines;
    while (!text.isEmpty()) {
        const qsizetype end = std::ranges::find_if(text, endsLine) - text.begin();
        lines.push_back(lineOf(text.first(end)));
        text = text.mid(end + (text.sliced(end).startsWith(u"\r\n") ? 2 : 1));
    }
    return lines;
}

/// How long the line would be with the next word on it.
qsizetype lengthWithNextWord(const Line& line, const Line& next)
{
    return line.length + 1 + (std::ranges::find(next.text, u' ') - next.text.begin());
}

/// The width that the text was wrapped to, or 0: most full lines must stop in mid-sentence.
qsizetype wrapWidth(const std::vector<Line>& lines)
{
    qsizetype width = 0;
    for (const Line& line : lines)
        if (line.text.contains(u' '))
            width = std::max(width, line.length);
    if (width < narrowestPage || width > widestPage)
        return 0;
    int balance = 0;
    for (std::size_t i = 1; i < lines.size(); ++i)
        if (!lines[i].text.isEmpty() && lengthWithNextWord(lines[i - 1], lines[i]) > width * 0.85)
            balance += endsSentence(lines[i - 1].text) ? -1 : 1;
    return balance > 0 ? width : 0;
}

bool continues(const Line& line, const Line& next, qsizetype width)
{
    const qsizetype needed = lengthWithNextWord(line, next);
    if (endsSentence(line.text))
        return needed > width && next.indent <= line.indent;
    return needed > width * (next.text[0].isLower() ? 0.6 : 0.85);
}

/// The two halves of what may be a word hyphenated at a line's end; empty for none.
std::pair<QString, QString> halves(const QString& line, const QString& next)
{
    static const QRegularExpression before(R"((?<![-\pL])\pL+(?=[-‐]$))");
    static const QRegularExpression after(R"(^\p{Ll}+(?![-\pL]))");
    if (!line.endsWith(u'-') && !line.endsWith(u'‐'))
        return {};
    const QString first = before.match(line.sliced(line.lastIndexOf(u' ') + 1)).captured();
    const QString second = after.match(next).captured();
    return first.isEmpty() || second.isEmpty() ? std::pair<QString, QString>()
                                               : std::pair(first, second);
}

bool isWord(const QString& word)
{
    return isInDictionary(word.toStdString());
}

/// Whether a program hyphenated the text, going by a break that no writer would have put in.
bool isHyphenated(const std::vector<QStringList>& paragraphs)
{
    for (const QStringList& lines : paragraphs)
        for (qsizetype i = 1; i < lines.size(); ++i) {
            const auto [first, second] = halves(lines[i - 1], lines[i]);
            static const QStringList prefixes{"co", "non", "pre", "re", "anti", "multi", "semi"};
            const bool writersOwn = prefixes.contains(first, Qt::CaseInsensitive);
            if (!first.isEmpty() && isWord(first + second) &&
                !((writersOwn || isWord(first)) && isWord(second)))
                return true;
        }
    return false;
}

/// Whether a line may break here with no space: within "well-known" or "and/or".
bool breaksWithinWord(const QString& line, const QString& next)
{
    return line.size() > 1 && QStringView(u"-‐/").contains(line.back()) &&
           line[line.size() - 2].isLetterOrNumber() && next[0].isLetterOrNumber() &&
           !next.startsWith("and ") && !next.startsWith("or ");
}

} // namespace

QString unwrapped(const QString& text)
{
    const std::vector<Line> lines = linesOf(text);
    const qsizetype width = wrapWidth(lines);
    std::vector<QStringList> paragraphs;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i].text.isEmpty())
            continue;
        if (width == 0 || i == 0 || lines[i - 1].text.isEmpty() ||
            !continues(lines[i - 1], lines[i], width))
            paragraphs.emplace_back();
        paragraphs.back().append(lines[i].text);
    }
    return joinedLines(paragraphs);
}

QString joinedLines(const std::vector<QStringList>& paragraphs)
{
    constexpr QChar softHyphen(QChar::SoftHyphen);
    const bool hyphenated = isHyphenated(paragraphs);
    QString text;
    for (const QStringList& lines : paragraphs) {
        text += text.isEmpty() ? lines[0] : "\n\n" + lines[0];
        for (qsizetype i = 1; i < lines.size(); ++i) {
            const auto [first, second] = halves(lines[i - 1], lines[i]);
            // A word that is misspelt, too, falls into halves that are not both words.
            if (hyphenated && !first.isEmpty() &&
                (isWord(first + second) || !isWord(first) || !isWord(second)))
                text.chop(1);
            else if (!text.endsWith(softHyphen) && !breaksWithinWord(lines[i - 1], lines[i]))
                text += u' ';
            text += lines[i];
        }
    }
    return text.remove(softHyphen);
}

bool endsSentence(QStringView line)
{
    while (!line.isEmpty() && QStringView(u"\"'”’)").contains(line.back()))
        line.chop(1);
    return !line.isEmpty() && QStringView(u".!?…:؟。").contains(line.back());
}

} // namespace traitmark
