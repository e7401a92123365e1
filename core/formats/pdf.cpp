#include "core/domain/error.h"
#include "core/formats/document_formats.h"
#include "core/formats/pdf_lines.h"
#include "core/formats/unwrapping.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <optional>

namespace traitmark {
namespace {

double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : values[std::size_t(share * double(values.size() - 1))];
}

/// What a line near the top or foot of the page shares with the same running head on another.
std::optional<std::pair<QString, long>> runningKey(const PdfPage& page, const PdfLine& line)
{
    static const QRegularExpression number(R"(\d+)");
    const double place = line.box.center().y() / page.size.height();
    const std::ptrdiff_t index = &line - page.lines.data();
    if ((index < 3 && place < 0.14) || (std::ssize(page.lines) - index <= 2 && place > 0.86))
        return std::pair(QString(line.text).replace(number, "#"), std::lround(line.box.top() / 3));
    return std::nullopt;
}

/// "3", "Page 3 of 4", or a surname and the page's number in the top right corner.
bool isPageNumber(const PdfPage& page, const PdfLine& line)
{
    static const QRegularExpression bare(R"(^[-– ]*(page )?\d{1,3}( ?(of|/) ?\d+)?[-– ]*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression named(R"(^(\S+ ){1,4}\d{1,2}$)");
    return bare.match(line.text).hasMatch() ||
           (&line == page.lines.data() && line.box.left() > 0.6 * page.size.width() &&
            named.match(line.text).hasMatch());
}

void dropRunningHeads(std::vector<PdfPage>& pages)
{
    std::map<std::pair<QString, long>, std::size_t> counts;
    for (const PdfPage& page : pages)
        for (const PdfLine& line : page.lines)
            if (const auto key = runningKey(page, line))
                ++counts[*key];
    for (PdfPage& page : pages) {
        std::vector<PdfLine> kept;
        for (const PdfLine& line : page.lines) {
            const auto key = runningKey(page, line);
            const bool repeats = key && counts[*key] > 1 && 3 * counts[*key] >= pages.size();
            if (!repeats && !(key && isPageNumber(page, line)))
                kept.push_back(line);
        }
        page.lines = std::move(kept);
    }
}

/// Small print at the foot of a page that begins with a note's number.
void dropFootnotes(PdfPage& page, double bodySize)
{
    auto first = page.lines.end();
    while (first != page.lines.begin() && first[-1].size < 0.93 * bodySize)
        --first;
    if (first != page.lines.begin() && first != page.lines.end() && first->text[0].isDigit() &&
        page.lines.back().box.bottom() > 0.8 * page.size.height())
        page.lines.erase(first, page.lines.end());
}

/// The measures of the body text, by which the end of a paragraph is told.
struct Layout {
    std::map<int, QRectF> columns;
    /// From one line of a paragraph to the next.
    double pitch = 0;

    explicit Layout(const std::vector<PdfPage>& pages)
    {
        std::vector<double> pitches;
        for (const PdfPage& page : pages)
            for (const PdfLine& line : page.lines)
                columns[line.column] |= line.box;
        for (const PdfPage& page : pages)
            for (std::size_t i = 1; i < page.lines.size(); ++i) {
                const PdfLine& line = page.lines[i - 1];
                if (line.column == page.lines[i].column && roomAfter(line) < 0.25 * width(line))
                    pitches.push_back(page.lines[i].box.bottom() - line.box.bottom());
            }
        pitch = quantile(pitches, 0.3);
    }

    double width(const PdfLine& line) const { return columns.at(line.column).width(); }
    double indent(const PdfLine& line) const
    {
        const QRectF& column = columns.at(line.column);
        return line.text.isRightToLeft() ? column.right() - line.box.right()
                                         : line.box.left() - column.left();
    }
    double roomAfter(const PdfLine& line) const
    {
        // The space before a centred title is room too, but a paragraph's indent is not.
        const double after = width(line) - line.box.width() - indent(line);
        return std::abs(after - indent(line)) < 3 ? 2 * after : after;
    }

    bool continues(const PdfLine& line, const PdfLine& next) const
    {
        const double drop = next.box.bottom() - line.box.bottom();
        const double spare = roomAfter(line) - next.firstWordWidth;
        const bool midSentence = !endsSentence(line.text);
        if (std::abs(line.size - next.size) > 0.15 * line.size && !next.text[0].isLower())
            return false;
        if (drop > 1.25 * pitch && pitch > 0)
            return false;
        if (midSentence)
            return spare < (next.text[0].isLower() ? 0.3 * width(line) : 2 * line.size);
        return spare < 0.6 * line.size && indent(next) < indent(line) + line.size;
    }
};

} // namespace

QString pdfText(const QByteArray& bytes)
{
    std::vector<PdfPage> pages = readPdfPages(bytes);
    dropRunningHeads(pages);
    std::vector<double> sizes;
    for (const PdfPage& page : pages)
        for (const PdfLine& line : page.lines)
            sizes.push_back(line.size);
    if (sizes.empty())
        throw Error(Tr::tr("This PDF has no text: it is blank, or a scan or a photograph. Ask for "
                           "the typed document."));
    const double bodySize = quantile(sizes, 0.5);
    for (PdfPage& page : pages)
        dropFootnotes(page, bodySize);

    const Layout layout(pages);
    std::vector<QStringList> paragraphs;
    const PdfLine* previous = nullptr;
    for (const PdfPage& page : pages)
        for (const PdfLine& line : page.lines) {
            if (!previous || !layout.continues(*previous, line))
                paragraphs.emplace_back();
            paragraphs.back().append(line.text);
            previous = &line;
        }
    return joinedLines(paragraphs);
}

} // namespace traitmark
