#pragma once

#include "core/formats/sheet.h"
#include "core/formats/table_writer.h"

#include <map>

namespace traitmark {

/// Reads CSV, TSV and their like, whatever the separator.
Sheet parseDelimited(QStringView text, const QStringList& expected);

/// A cell as it stands in such a file. Text that a spreadsheet would run as a formula gets an
/// apostrophe before it, which parseDelimited() takes off again.
QString delimitedCell(const Cell& cell, QChar separator);

/// New contents, by row number and column.
using CellEdits = std::map<std::pair<int, qsizetype>, Cell>;

/// The text with those cells replaced, and every other character as it was.
QString replaceCells(QStringView text, QChar separator, const CellEdits& edits);

} // namespace traitmark
