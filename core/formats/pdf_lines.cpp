#include "core/formats/pdf_lines.h"

#include "core/domain/folders.h"
#include "core/formats/files.h"
#include "core/formats/pdf_right_to_left.h"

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

using Word = PdfWord;
using Words = std::vector<Word>;

/// Ligatures and Arabic letter shapes are a font's doing, not the writer's.
QString withPlainLetters(const QString& text)
{
    QString plain;
    for (const QChar c : text) {
        if (c >= u'\ufb00' && c <= u'\ufefc') {
            QString letters = QString(c).normalized(QString::NormalizationForm_KC).trimmed();
            if (hasRightToLeft(letters))
                std::ranges::reverse(letters);
            plain += letters;
        } else if (c != u'\u200b') {
            plain += c;
        }
    }
    return plain.simplified();
}

Word wordOf(const poppler::text_box& source)
{
    const QTransform upright = QTransform().rotate(-90.0 * source.rotation());
    const auto boxOf = [&](const poppler::rectf& box) {
        return upright.mapRect(QRectF(box.x(), box.y(), box.width(), box.height()));
    };
    const poppler::ustring utf16 = source.text();
    Word word{QString::fromStdU16String(utf16), boxOf(source.bbox()), source.has_space_after()};
    if (hasRightToLeft(word.text))
        for (std::size_t i = 0; i < utf16.size(); ++i)
            word.letters.push_back(boxOf(source.char_bbox(i)));
    return word;
}

Words wordsOf(const poppler::page& page)
{
    std::map<int, Words> byRotation;
    for (const poppler::text_box& word : page.text_list())
        byRotation[word.rotation()].push_back(wordOf(word));
    Words most;
    for (auto& [rotation, words] : byRotation) {
        mendRightToLeft(words);
        for (Word& word : words)
            word.text = withPlainLetters(word.text);
        std::erase_if(words, [](const Word& word) { return word.text.isEmpty(); });
        // Text at an angle to the rest is a watermark or a stamp.
        if (words.size() > most.size())
            most = std::move(words);
    }
    return most;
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

/// Whether most of the words that have letters are.
bool isRightToLeft(const Words& row)
{
    int balance = 0;
    for (const Word& word : row)
        if (std::ranges::any_of(word.text, [](QChar c) { return c.isLetter(); }))
            balance += hasRightToLeft(word.text) ? 1 : -1;
    return balance > 0;
}

PdfLine lineOf(Words row, int column)
{
    static const QRegularExpression noteNumber(R"(^\d{1,2}$)");
    std::vector<double> heights;
    for (const Word& word : row)
        heights.push_back(word.box.height());
    std::ranges::sort(heights);
    PdfLine line{.size = heights[heights.size() / 2], .column = column};
    const bool rightToLeft = isRightToLeft(row);
    if (rightToLeft)
        std::ranges::reverse(row);
    const auto add = [&](const QString& text) {
        line.text.insert(rightToLeft ? 0 : line.text.size(), text);
    };

    const Word* previous = nullptr;
    for (const Word& word : row) {
        if (previous && word.box.height() < 0.75 * line.size &&
            word.box.bottom() < previous->box.bottom() - 0.2 * line.size &&
            noteNumber.match(word.text).hasMatch())
            continue;
        // A change of font ends Poppler's word, though the writer's goes on.
        if (previous &&
            word.box.united(previous->box).width() - word.box.width() - previous->box.width() >
                (previous->spaceAfter && !rightToLeft ? 0 : 0.08 * line.size))
            add(" ");
        add(word.text);
        line.box |= word.box;
        if (!line.text.contains(u' '))
            line.firstWordWidth = line.box.width();
        previous = &word;
    }
    line.text = inTypedOrder(line.text, rightToLeft);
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
    poppler::set_data_dir(resourcePath("poppler").toStdString());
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
