#include "core/text/prose.h"

#include "core/text/arabic_script.h"
#include "core/text/heading.h"

#include <QRegularExpression>
#include <algorithm>

namespace traitmark {
namespace {

bool endsLine(QChar c)
{
    return (c >= u'\n' && c <= u'\r') || c == u'\x85' || c == QChar::LineSeparator ||
           c == QChar::ParagraphSeparator;
}

bool isInvisible(QChar c)
{
    const bool variationSelector = c >= u'\ufe00' && c <= u'\ufe0f';
    const QChar::Category category = c.category();
    return category == QChar::Other_Format || category == QChar::Other_Control ||
           variationSelector || c == u'\u034f' || c == QChar::ObjectReplacementCharacter;
}

/// Runs before NFKC, which would turn an acute accent used as an apostrophe into a space.
QString withPlainMarks(QStringView text)
{
    QString plain;
    plain.reserve(text.size());
    for (const QChar c : text) {
        if (c >= u' ' && c <= u'~' && c != u'`') {
            plain += c;
            continue;
        }
        if (c.isSpace())
            plain += u' ';
        else if (QStringView(u"`´‘’‚‛′ʼ‹›").contains(c))
            plain += u'\'';
        else if (QStringView(u"“”„‟″«»").contains(c))
            plain += u'"';
        else if (QStringView(u"‐‑‒–−").contains(c))
            plain += u'-';
        else if (QStringView(u"—―⸺").contains(c))
            plain += u"--";
        else if (!isInvisible(c))
            plain += c;
    }
    return plain;
}

/// The lines that are not blank.
std::vector<Block> linesOf(const QString& text, EssayLanguage language)
{
    std::vector<Block> lines;
    int paragraph = 0;
    for (qsizetype start = 0; start < text.size();) {
        const qsizetype end =
            std::find_if(text.begin() + start, text.end(), endsLine) - text.begin();
        const QStringView rest = QStringView(text).sliced(end);
        const QStringView typed = QStringView(text).sliced(start, end - start);
        const QString line =
            language == EssayLanguage::Arabic ? normalised(unstretched(typed)) : normalised(typed);
        if (!line.isEmpty())
            lines.push_back({line, Span::between(start, end), paragraph});
        if (line.isEmpty() || rest.startsWith(QChar::ParagraphSeparator))
            ++paragraph;
        start = end + (rest.startsWith(u"\r\n") ? 2 : 1);
    }
    return lines;
}

/// Joins each line that was wrapped to the next. A line was not, if the next word fitted with ease.
std::vector<Block> blocksOf(const QString& text)
{
    constexpr qsizetype narrowestPage = 30;
    const EssayLanguage language = languageOf(text);
    const std::vector<Block> lines = linesOf(text, language);
    qsizetype width = 0;
    for (const Block& line : lines)
        width = std::max(width, line.text.size());

    std::vector<Block> blocks;
    const Block* previous = nullptr;
    for (const Block& line : lines) {
        const auto wrapped = [&] {
            const qsizetype word = std::ranges::find(line.text, u' ') - line.text.begin();
            return width < narrowestPage || previous->text.size() + word > width * 3 / 4;
        };
        if (previous && previous->paragraph == line.paragraph && wrapped()) {
            blocks.back().text += u' ' + line.text;
            blocks.back().span = Span::between(blocks.back().span.start, line.span.end());
        } else {
            blocks.push_back(line);
        }
        previous = &line;
    }
    keepProse(blocks, language);
    return blocks;
}

} // namespace

QString normalised(QStringView text)
{
    static const QRegularExpression dash("-{2,}");
    static const QRegularExpression spacedEllipsis(R"(\.(?: \.){2,})");
    QString plain = withPlainMarks(text).normalized(QString::NormalizationForm_KC);
    plain.replace("''", "\"");
    if (plain.contains("--"))
        plain.replace(dash, " - ");
    plain = std::move(plain).simplified();
    if (plain.contains(". ."))
        plain.replace(spacedEllipsis, "...");
    return plain.replace(" ...", "...");
}

QString prose(const QString& essayText)
{
    QStringList paragraphs;
    int current = -1;
    for (const Block& block : blocksOf(essayText)) {
        if (std::exchange(current, block.paragraph) == block.paragraph)
            paragraphs.back() += u' ' + block.text;
        else
            paragraphs += block.text;
    }
    // Again, for an ellipsis that was wrapped.
    for (QString& paragraph : paragraphs)
        paragraph = normalised(paragraph);
    return paragraphs.join("\n\n");
}

std::vector<Span> proseSpans(const QString& essayText)
{
    std::vector<Span> spans;
    for (const Block& block : blocksOf(essayText))
        spans.push_back(block.span);
    return spans;
}

QString flatten(const QString& prose, EssayLanguage language)
{
    static const QRegularExpression wrappedHyphen(R"((?<=[\pL\pN])- (?=[\pL\pN])(?!and |or ))");
    QString flat =
        language == EssayLanguage::Arabic ? evenlySpaced(plainArabic(prose)) : prose.simplified();
    return flat.contains("- ") ? flat.replace(wrappedHyphen, "-") : flat;
}

} // namespace traitmark
