#include "core/formats/table_writer.h"

#include "core/formats/delimited.h"
#include "core/formats/files.h"
#include "core/formats/xlsx.h"

namespace traitmark {
namespace {

QByteArray delimited(const OutputTable& table, char separator, const char* lineEnd)
{
    QByteArray bytes;
    const auto append = [&](const auto& row) {
        for (const auto& cell : row) {
            if (&cell != &row.front())
                bytes += separator;
            bytes += delimitedCell(cell, QLatin1Char(separator)).toUtf8();
        }
        bytes += lineEnd;
    };
    append(table.header);
    for (const auto& row : table.rows)
        append(row);
    return bytes;
}

} // namespace

QByteArray plainCsv(const OutputTable& table)
{
    return delimited(table, ',', "\n");
}

void writeTable(const QString& path, const OutputTable& table)
{
    if (path.endsWith(".xlsx", Qt::CaseInsensitive)) {
        writeAtomically(path, workbookOf(table));
        return;
    }
    // Without the byte-order mark Excel takes the file for the system's code page.
    const char separator = path.endsWith(".tsv", Qt::CaseInsensitive) ? '\t' : ',';
    writeAtomically(path, "\xEF\xBB\xBF" + delimited(table, separator, "\r\n"));
}

} // namespace traitmark
