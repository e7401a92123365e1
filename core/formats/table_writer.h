#pragma once

#include <QStringList>
#include <variant>
#include <vector>

namespace traitmark {

/// Text, which no spreadsheet will take for a formula, or a number. Empty text and a number that
/// is not finite leave the cell empty.
using Cell = std::variant<QString, double>;

struct OutputTable {
    QStringList header;
    std::vector<std::vector<Cell>> rows;
};

/// CSV for standard output: UTF-8 with no byte-order mark, and a line feed after each row.
QByteArray plainCsv(const OutputTable& table);

/// Writes atomically, by the path's ending: .xlsx, .tsv, or else CSV as Excel needs it.
void writeTable(const QString& path, const OutputTable& table);

} // namespace traitmark
