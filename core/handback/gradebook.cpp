#include "core/handback/gradebook.h"

#include "core/formats/files.h"
#include "core/formats/numbers.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <algorithm>

namespace traitmark {
namespace {

/// Moodle translates its headers. The maximum grade is the column that has the same number in
/// every row and is followed by a yes or no.
std::optional<qsizetype> moodleMaximum(const Table& table)
{
    if (const auto column = table.find({"Maximum Grade"}))
        return column;
    for (qsizetype column = 2; column + 1 < table.header.size(); ++column) {
        const auto fits = [&](const Row& row) {
            const QString& next = row.cells[column + 1];
            return row.cells[column] == table.rows[0].cells[column] &&
                   parseNumber(row.cells[column]) > 0 && !next.isEmpty() && next.size() < 8 &&
                   next[0].isLetter();
        };
        if (std::ranges::all_of(table.rows, fits))
            return column;
    }
    return std::nullopt;
}

QByteArray asPlainCsv(const Table& source, const CellEdits& edits)
{
    OutputTable table{source.header, {}};
    for (const Row& row : source.rows) {
        std::vector<Cell>& cells = table.rows.emplace_back();
        for (qsizetype column = 0; column < table.header.size(); ++column) {
            const QString text = row.cells.value(column);
            const auto edit = edits.find({row.number, column});
            const auto negative = text.startsWith(u'-') ? parseNumber(text) : std::nullopt;
            cells.push_back(edit != edits.end() ? edit->second : negative ? Cell(*negative) : text);
        }
    }
    return plainCsv(table);
}

} // namespace

Gradebook::Gradebook(const QString& path)
    : m_bytes(naming(path, [&] { return readBytes(path, limits::markupBytes); }))
{
    const QStringList expected{"Student",    "ID",           "SIS User ID", "Section",
                               "Student Id", "Student Name", "Identifier",  "Maximum Grade"};
    const Sheet sheet = parseSheet(m_bytes, path, expected);
    m_separator = sheet.separator;
    m_table = tableOf(sheet, path, expected);
    if (!readCanvasCriteria(m_table) && !readCanvas(m_table) && !readMoodle(m_table))
        throw Error(Tr::tr("%1: This is not a Canvas gradebook, a Canvas file of rubric "
                           "assessments or a Moodle grading worksheet with points. Export one from "
                           "your platform, and choose it as it is.")
                        .arg(path));
    if (m_entries.empty())
        throw Error(Tr::tr("%1: It lists no students.").arg(path));
}

bool Gradebook::readCanvas(const Table& table)
{
    static const QRegularExpression assignment(R"(^(.*) \(\d+\)$)");
    const auto id = table.find({"ID"});
    const auto name = table.find({"Student"});
    const auto last = table.find({"LastName"});
    const auto first = table.find({"FirstName"});
    if (!id || (!name && !(last && first)))
        return false;
    QStringList possible;
    for (const Row& row : table.rows) {
        if (row.cells[*id].isEmpty()) {
            // Of the rows that are no student's, the points possible are the one with a title.
            if (possible.isEmpty() && !row.cells[name ? *name : *last].isEmpty())
                possible = row.cells;
            continue;
        }
        Entry entry{
            {name ? row.cells[*name] : row.cells[*last] + ", " + row.cells[*first], row.cells[*id]},
            {},
            row};
        for (const char* other : {"SIS User ID", "SIS Login ID"})
            entry.otherIds.append(row.cells.value(table.find({other}).value_or(-1)));
        m_entries.push_back(entry);
    }
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        const auto match = assignment.match(table.header[column]);
        const QString cell = possible.value(column);
        if (!match.hasMatch() || cell == "(read only)")
            continue;
        if (!isBlank(cell) && !parseNumber(cell))
            throw Error(Tr::tr("%1: The points possible for “%2”, “%3”, are not a clear number.")
                            .arg(table.source, match.captured(1), cell));
        m_columns.push_back({column, match.captured(1), parseNumber(cell)});
        m_decimalComma = m_decimalComma || decimalMarkOf(cell) == u',';
    }
    if (m_columns.empty())
        m_entries.clear();
    return !m_columns.empty();
}

bool Gradebook::readCanvasCriteria(const Table& table)
{
    const auto id = table.find({"Student Id"});
    const auto name = table.find({"Student Name"});
    if (!id || !name)
        return false;
    const QString ending = " - Points";
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        if (!table.header[column].endsWith(ending, Qt::CaseInsensitive))
            continue;
        const QString title = table.header[column].chopped(ending.size());
        m_columns.push_back({column, title, {}, table.find({title + " - Rating"})});
    }
    if (m_columns.empty())
        return false;
    m_kind = Kind::CanvasCriteria;
    for (const Row& row : table.rows)
        m_entries.push_back({{row.cells[*name], row.cells[*id]}, {}, row});
    return true;
}

bool Gradebook::readMoodle(const Table& table)
{
    static const QRegularExpression participant(R"(^\D+(\d+)$)");
    const qsizetype identifier = table.find({"Identifier"}).value_or(0);
    const auto idOf = [identifier](const Row& row) {
        return participant.match(row.cells[identifier]).captured(1);
    };
    if (table.rows.empty() || std::ranges::any_of(table.rows, &QString::isEmpty, idOf))
        return false;
    const auto maximum = moodleMaximum(table);
    if (!maximum)
        return false;
    const qsizetype grade = table.find({"Grade"}).value_or(*maximum - 1);
    const QString possible = table.rows[0].cells[*maximum];
    if (!(parseNumber(possible) > 0))
        throw Error(Tr::tr("%1: The points possible for “%2”, “%3”, are not a clear number.")
                        .arg(table.source, table.header[grade], possible));
    m_kind = Kind::Moodle;
    m_columns.push_back({grade, table.header[grade], parseNumber(possible)});
    m_decimalComma = decimalMarkOf(possible) == u',';
    // With anonymous marking there is no name, and the status comes next to the identifier.
    const qsizetype name = table.find({"Full name"}).value_or(grade > 2 ? 1 : 0);
    const qsizetype changeable = table.find({"Grade can be changed"}).value_or(-1);
    for (const Row& row : table.rows)
        m_entries.push_back(
            {{row.cells[name], idOf(row)}, {}, row, row.cells.value(changeable) == "No"});
    return true;
}

QByteArray Gradebook::filled(CellEdits edits) const
{
    if (m_separator.isNull() || (m_kind == Kind::CanvasCriteria && m_separator != u','))
        return asPlainCsv(m_table, edits);
    for (auto& [place, cell] : edits)
        if (const double* number = std::get_if<double>(&cell); number && m_decimalComma)
            cell = formatNumber(*number).replace(u'.', u',');
    const DecodedText original = decodeText(m_bytes);
    const QString text = replaceCells(original.text, m_separator, edits);
    if (m_kind == Kind::CanvasCriteria)
        return text.toUtf8();
    const bool marked = QStringConverter::encodingForData(m_bytes).has_value();
    using Flag = QStringEncoder::Flag;
    return QStringEncoder(original.encoding, marked ? Flag::WriteBom : Flag::Default).encode(text);
}

} // namespace traitmark
