#include "core/formats/sheet.h"

#include "core/formats/delimited.h"
#include "core/formats/files.h"
#include "core/formats/xlsx.h"
#include "core/formats/zip.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace traitmark {
namespace {

/// The rows among which the header is looked for.
std::span<const Row> top(const Sheet& sheet)
{
    return std::span(sheet.rows).first(std::min<std::size_t>(sheet.rows.size(), 30));
}

int matches(const Row& row, const QStringList& expected)
{
    std::set<QString> keys;
    for (const QString& cell : row.cells)
        keys.insert(headerKey(cell));
    keys.erase(QString());
    return static_cast<int>(std::ranges::count_if(
        expected, [&](const QString& name) { return keys.erase(headerKey(name)) > 0; }));
}

/// The number of cells up to the last that holds anything.
qsizetype extent(const Row& row)
{
    qsizetype size = row.cells.size();
    while (size > 0 && row.cells[size - 1].isEmpty())
        --size;
    return size;
}

qsizetype filled(const Row& row)
{
    return row.cells.size() - row.cells.count(QString());
}

/// The row with most of the expected names, or else the first as wide as the table: a title is
/// narrower.
std::size_t headerIndex(const Sheet& sheet, const QStringList& expected)
{
    const auto rows = top(sheet);
    const int most = expectedHeaders(sheet, expected);
    std::vector<qsizetype> widths;
    for (const Row& row : rows)
        if (filled(row) > 1)
            widths.push_back(filled(row));
    std::ranges::sort(widths);
    const qsizetype usual = widths.empty() ? 1 : widths[widths.size() / 2];
    const auto wide = [&](const Row& row) {
        return extent(row) >= usual && filled(row) >= std::max(usual - 1, std::min(usual, 2LL));
    };
    const auto named = [&](const Row& row) { return matches(row, expected) == most; };
    auto header = std::ranges::find_if(rows, [&](const Row& r) { return named(r) && wide(r); });
    if (header == rows.end())
        header = std::ranges::find_if(rows, named);
    return header - rows.begin();
}

Sheet parseAnySheet(const QByteArray& bytes, const QStringList& expected)
{
    if (isCompoundFile(bytes))
        throw Error(Tr::tr("This is an old Excel workbook, or one with a password. Save it as "
                           ".xlsx without a password, or as CSV."));
    if (!isZip(bytes))
        return parseDelimited(decodeText(bytes).text, expected);
    std::vector<Sheet> sheets = parseWorkbook(bytes);
    const auto best = std::ranges::max_element(sheets, {}, [&](const Sheet& sheet) {
        return std::pair(expectedHeaders(sheet, expected),
                         std::min<std::size_t>(sheet.rows.size(), 2));
    });
    return best == sheets.end() ? Sheet() : std::move(*best);
}

} // namespace

Sheet parseSheet(const QByteArray& bytes, const QString& source, const QStringList& expected)
{
    return naming(source, [&] {
        Sheet sheet = parseAnySheet(bytes, expected);
        if (sheet.rows.empty())
            throw Error(Tr::tr("The table is empty."));
        return sheet;
    });
}

Table tableOf(Sheet sheet, const QString& source, const QStringList& expected)
{
    const auto header = sheet.rows.begin() + std::ptrdiff_t(headerIndex(sheet, expected));
    Table table{source, header->cells, {}};
    qsizetype width = extent(*header);
    for (Row& row : std::span(header + 1, sheet.rows.end())) {
        // Cells beyond the header are a note in a workbook, but in text they were cut apart.
        if (!sheet.separator.isNull() && extent(row) > table.header.size())
            throw Error(Tr::tr("%1: The row has %2 cells and the header has %3. A cell that holds "
                               "the separator (%4) must be in quotation marks.")
                            .arg(table.place(row), QString::number(extent(row)),
                                 QString::number(table.header.size()),
                                 sheet.separator == u'\t' ? Tr::tr("tab") : sheet.separator));
        width = std::max(width, extent(row));
        if (row.cells != table.header)
            table.rows.push_back(std::move(row));
    }
    naming(source, [&] { checkCells(width * std::ssize(table.rows)); });
    table.header.resize(width);
    for (Row& row : table.rows)
        row.cells.resize(width);
    return table;
}

int expectedHeaders(const Sheet& sheet, const QStringList& expected)
{
    int most = 0;
    for (const Row& row : top(sheet))
        most = std::max(most, matches(row, expected));
    return most;
}

} // namespace traitmark
