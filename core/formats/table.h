#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace traitmark {

struct Row {
    /// As a spreadsheet shows it: from 1, with titles and empty rows counted.
    int number = 0;
    QStringList cells;

    bool operator==(const Row&) const = default;
};

/// A table of text cells, without its title, its empty rows and the spaces around each cell.
struct Table {
    /// The file, as messages name it.
    QString source;
    QStringList header;
    /// Each has as many cells as the header.
    std::vector<Row> rows;

    /// The column of the first of `names` that the header has, compared as headerKey()s. Throws
    /// where two columns have that name.
    std::optional<qsizetype> find(const QStringList& names) const;
    /// Like find(), but where there is none it throws, and lists the columns that there are.
    qsizetype require(const QStringList& names) const;

    /// A column's numbers, one for each row; empty where the cell isBlank(). Throws, naming the
    /// row, at a cell that is no number or could be two ("1,250" with nothing to settle it).
    std::vector<std::optional<double>> numbers(qsizetype column) const;

    /// "marks.csv, row 7", to begin a message with.
    QString place(const Row& row) const;
};

/// Reads CSV or TSV, with any usual separator and encoding, or a sheet of an .xlsx workbook.
/// `expected` are column names that help to find the header under a title, and the right sheet;
/// the table need not have them. Throws Error, naming the file.
Table readTable(const QString& path, const QStringList& expected = {});
/// The same for a file's bytes, or for pasted text in UTF-8.
Table parseTable(const QByteArray& bytes, const QString& source, const QStringList& expected = {});

/// Whether a file's name ends as a table's does.
bool isTableName(const QString& name);

/// A header without case, spaces and punctuation: "Essay ID" and "essay_id" are both "essayid".
QString headerKey(const QString& name);

} // namespace traitmark
