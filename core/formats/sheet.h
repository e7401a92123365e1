#pragma once

#include "core/formats/table.h"

namespace traitmark {

/// The rows of a file that hold anything, titles included. They may differ in length.
struct Sheet {
    std::vector<Row> rows;
    /// Null for a workbook's.
    QChar separator;
};

/// The sheet that has most of the `expected` headers, or else the first. Throws, naming `source`.
Sheet parseSheet(const QByteArray& bytes, const QString& source, const QStringList& expected = {});

/// Finds the header, and takes the rows under it.
Table tableOf(Sheet sheet, const QString& source, const QStringList& expected = {});

/// The most cells that are `expected` headers in any one of the first rows.
int expectedHeaders(const Sheet& sheet, const QStringList& expected);

} // namespace traitmark
