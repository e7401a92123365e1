#include "core/formats/pdf_lines.h"

#include "core/formats/files.h"

#include <QRegularExpression>
#include <QTransform>
#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <poppler/cpp/poppler-document.h>
#include <poppler/cpp/poppler-page-renderer.h>
#include <poppler/cpp/poppler-page.h>

namespace traitmark {
namespace {

struct Word {
    QString text;
    QRectF box;
    bool spaceAfter = false;
};

using Words = std::vector<Word>;

/// Ligatures and Arabic letter shapes are a font's doing, not the writer's.
QString withPlainLetters(const QString& text)
{
    QString plain;
    for (const QChar c : text) {
        if (c >= u'\ufb00' && c <= u'\ufefc')
            plain += QString(c).normalized(QString::NormalizationForm_KC);
        else if (c != u'\u200b')
            plain += c;
    }
    return plain;
}

Words wordsOf(const poppler::page& page)
{
    std::map<int, Words> byRotation;
    for (const poppler::text_box& word : page.text_list()) {
        const poppler::ustring utf16 = word.text();
        QString text(reinterpret_cast<const QChar*>(utf16.data()), qsizetype(utf16.size()));
        // Poppler gives letters from left to right, whatever the script.
        if (text.isRightToLeft())
            std::ranges::reverse(text);
        text = withPlainLetters(text).simplified();
        const poppler::rectf box = word.bbox();
        if (!text.isEmpty())
            byRotation[word.rotation()].push_back(
                {text, {box.x(), box.y(), box.width(), box.height()}, word.has_space_after()});
    }
    // Text at an angle to the rest is a watermark or a stamp.
    const auto most = std::ranges::max_element(byRotation, {},
                                               [](const auto& each) { return each.second.size(); });
    if (most == byRotation.end())
        return {};
    const QTransform upright = QTransform().rotate(-90.0 * most->first);
    for (Word& word : most->second)
        word.box = upright.mapRect(word.box);
    return std::move(most->second);
}

/// Poppler's own reading order takes wide spaces for columns, so lines are found by position.
std::vector<Words> rowsOf(Words words)
{
    std::ranges::stable_sort(words, {}, [](const Word& word) { return word.box.center().y(); });
    std::vector<Words> rows;
    for (Word& word : words) {
        const QRectF last = rows.empty() ? QRectF() : rows.back().back().box;
        if (rows.empty() || word.box.center().y() - last.center().y() >
                                0.45 * std::max(word.box.height(), last.height()))
            rows.emplace_back();
        rows.back().push_back(std::move(word));
    }
    for (Words& row : rows)
        std::ranges::stable_sort(row, {}, [](const Word& word) { return word.box.left(); });
    return rows;
}

PdfLine lineOf(Words row, int column)
{
    static const QRegularExpression noteNumber(R"(^\d{1,2}$)");
    std::vector<double> heights;
    for (const Word& word : row)
        heights.push_back(word.box.height());
    std::ranges::sort(heights);
    PdfLine line{.size = heights[heights.size() / 2], .column = column};
    const auto rightToLeft = [](const Word& word) { return word.text.isRightToLeft(); };
    if (2 * std::ranges::count_if(row, rightToLeft) > std::ssize(row))
        std::ranges::reverse(row);

    const Word* previous = nullptr;
    for (const Word& word : row) {
        if (previous && word.box.height() < 0.75 * line.size &&
            word.box.bottom() < previous->box.bottom() - 0.2 * line.size &&
            noteNumber.match(word.text).hasMatch())
            continue;
        // A change of font ends Poppler's word, though the writer's goes on.
        if (previous &&
            word.box.united(previous->box).width() - word.box.width() - previous->box.width() >
                (previous->spaceAfter ? 0 : 0.08 * line.size))
            line.text += u' ';
        line.text += word.text;
        line.box |= word.box;
        if (!line.text.contains(u' '))
            line.firstWordWidth = line.box.width();
        previous = &word;
    }
    return line;
}

/// The first of the rows from which the page has two columns; the number of rows if it has one.
std::size_t startOfColumns(const std::vector<Words>& rows, double middle)
{
    const auto crosses = [&](const Word& word) {
        return word.box.left() < middle + 4 && word.box.right() > middle - 4;
    };
    std::size_t start = rows.size();
    int left = 0;
    int right = 0;
    for (; start > 0; --start) {
        const Words& row = rows[start - 1];
        const bool pageNumber = start == rows.size() && row.size() <= 4;
        if (std::ranges::any_of(row, crosses) && !pageNumber)
            break;
        const auto before =
            std::ranges::count_if(row, [&](const Word& word) { return word.box.left() < middle; });
        left += before > 2 ? 1 : 0;
        right += std::ssize(row) - before > 2 ? 1 : 0;
    }
    return std::min(left, right) >= 3 && std::max(left, right) >= 8 ? start : rows.size();
}

PdfPage pageOf(const poppler::page& source)
{
    PdfPage page{{source.page_rect().width(), source.page_rect().height()}, {}};
    const std::vector<Words> rows = rowsOf(wordsOf(source));
    const double middle = page.size.width() / 2;
    const std::size_t start = startOfColumns(rows, middle);
    std::array<Words, 3> columns;
    for (std::size_t i = 0; i < rows.size(); ++i)
        for (const Word& word : rows[i])
            columns.at(i < start ? 0 : 1 + int(word.box.left() > middle)).push_back(word);
    for (int column = 0; column < 3; ++column)
        for (Words& row : rowsOf(std::move(columns.at(column))))
            page.lines.push_back(lineOf(std::move(row), column));
    return page;
}

/// Whether a thumbnail of the page shows anything.
bool hasInk(const poppler::page& page)
{
    constexpr double thumbnailPixels = 100;
    const poppler::rectf box = page.page_rect();
    const double resolution = 72 * thumbnailPixels / std::max({box.width(), box.height(), 1.0});
    poppler::page_renderer renderer;
    renderer.set_image_format(poppler::image::format_gray8);
    const poppler::image image = renderer.render_page(&page, resolution, resolution);
    int inked = 0;
    for (int row = 0; row < image.height(); ++row) {
        const QByteArrayView pixels(image.const_data() + row * image.bytes_per_row(),
                                    image.width());
        inked += std::ranges::count_if(pixels, [](uchar shade) { return shade < 250; });
    }
    return inked > image.width() * image.height() / 100;
}

} // namespace

std::vector<PdfPage> readPdfPages(const QByteArray& bytes)
{
    // Poppler's settings are global, and it does not promise that two documents can be read at
    // once.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr);
    const std::unique_ptr<poppler::document> document(
        poppler::document::load_from_raw_data(bytes.constData(), int(bytes.size())));
    if (!document)
        throw Error(Tr::tr("It is damaged or cut short. Download or save it again."));
    if (document->is_locked())
        throw Error(Tr::tr("It has a password. Save it again without one."));
    if (document->pages() > limits::pdfPages)
        throw Error(Tr::tr("It is over the limit of %1 pages.").arg(limits::pdfPages));

    std::vector<PdfPage> pages;
    QString soFar;
    for (int number = 0; number < document->pages(); ++number) {
        const std::unique_ptr<poppler::page> page(document->create_page(number));
        if (!page)
            throw Error(Tr::tr("Its page %1 is damaged.").arg(number + 1));
        pages.push_back(pageOf(*page));
        if (pages.back().lines.empty() && hasInk(*page)) {
            throw Error(Tr::tr("Its page %1 is a scan or a picture, so part of the essay may be "
                               "missing. Ask for the typed document.")
                            .arg(number + 1));
        }
        for (const PdfLine& line : pages.back().lines)
            soFar += line.text + u' ';
        checkWords(soFar);
    }
    return pages;
}

} // namespace traitmark
