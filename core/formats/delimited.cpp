#include "core/formats/delimited.h"

#include "core/domain/error.h"
#include "core/formats/files.h"
#include "core/formats/numbers.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace traitmark {
namespace {

/// Walks through the fields of a text.
class Fields {
public:
    Fields(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_next > m_text.size(); }

    /// Steps to the next field, and gives it as it is written, quotes and all.
    QStringView next()
    {
        row += endsRow ? 1 : 0;
        column = endsRow ? 0 : column + 1;
        start = m_next;
        const qsizetype quotedEnd = endOfQuoted();
        quoted = quotedEnd >= 0;
        qsizetype end = quoted ? quotedEnd : start;
        while (!endsField(end))
            ++end;
        endsRow = end == m_text.size() || m_text[end] != m_separator;
        m_next = end + (m_text.sliced(end).startsWith(u"\r\n") ? 2 : 1);
        return m_text.sliced(start, end - start);
    }

    int row = 0;
    qsizetype column = 0;
    qsizetype start = 0;
    bool quoted = false;
    bool endsRow = true;
    /// The first row with a field that opens a quotation mark and does not end with one.
    int brokenRow = 0;

private:
    bool endsField(qsizetype at) const
    {
        return at == m_text.size() || m_text[at] == m_separator || m_text[at] == u'\n' ||
               m_text[at] == u'\r';
    }

    qsizetype afterSpaces(qsizetype at) const
    {
        while (at < m_text.size() && m_text[at] == u' ')
            ++at;
        return at;
    }

    /// Negative for a field that is not in quotes, though it may begin with a quotation.
    qsizetype endOfQuoted()
    {
        qsizetype at = afterSpaces(start);
        if (at == m_text.size() || m_text[at] != u'"')
            return -1;
        at = m_text.indexOf(u'"', at + 1);
        while (at >= 0 && m_text.sliced(at).startsWith(u"\"\""))
            at = m_text.indexOf(u'"', at + 2);
        if (at >= 0 && endsField(afterSpaces(at + 1)))
            return afterSpaces(at + 1);
        brokenRow = brokenRow == 0 ? row : brokenRow;
        return -1;
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_next = 0;
};

/// Whether the text, after any apostrophes, begins as a formula does.
bool looksLikeFormula(QStringView text)
{
    const auto first =
        std::ranges::find_if(text, [](QChar c) { return c != u'\'' && !c.isSpace(); });
    return first != text.end() && QStringView(u"=+-@").contains(*first);
}

QString contentOf(QStringView field, bool quoted)
{
    field = field.trimmed();
    QString text = (quoted ? field.sliced(1, field.size() - 2).trimmed() : field).toString();
    if (quoted)
        text.replace("\"\"", "\"").replace("\r\n", "\n").replace(u'\r', u'\n');
    if (text.startsWith(u'\'') && looksLikeFormula(text))
        return text.sliced(1);
    // How exports keep Excel from dropping an id's leading zeros.
    if (text.startsWith("=\"") && text.indexOf(u'"', 2) == text.size() - 1)
        return text.sliced(2, text.size() - 3);
    return text;
}

struct Split {
    Sheet sheet;
    int brokenRow = 0;
};

Split split(QStringView text, QChar separator, std::size_t maxRows)
{
    Sheet sheet{.separator = separator};
    Fields fields(text, separator);
    QStringList cells;
    qint64 count = 0;
    while (!fields.atEnd() && sheet.rows.size() < maxRows) {
        const QStringView field = fields.next();
        if (fields.column < limits::columns)
            cells.append(contentOf(field, fields.quoted));
        if (!fields.endsRow)
            continue;
        if (!std::ranges::all_of(cells, &QString::isEmpty)) {
            count += cells.size();
            sheet.rows.push_back({fields.row, cells});
        }
        checkCells(count);
        cells.clear();
    }
    return {std::move(sheet), fields.brokenRow};
}

/// The share of the rows that have the commonest length. Rows that the separator does not part
/// count for nothing.
double evenness(const Sheet& sheet)
{
    std::map<qsizetype, int> byLength;
    int most = 0;
    for (const Row& row : sheet.rows)
        if (row.cells.size() > 1)
            most = std::max(most, ++byLength[row.cells.size()]);
    return most == 0 ? 0 : most / double(sheet.rows.size());
}

QChar separatorOf(QStringView text, const QStringList& expected)
{
    std::tuple<int, bool, double> best{-1, false, 0};
    QChar chosen;
    for (const QChar separator : QStringView(u"\t;,|")) {
        const Split sample = split(text, separator, 50);
        const double even = evenness(sample.sheet);
        const bool mostlyEven = even > 0.5;
        const std::tuple fit{expectedHeaders(sample.sheet, expected),
                             mostlyEven && sample.brokenRow == 0, even};
        // A lone column has no separator: its rows stay whole only if tabs are looked for.
        const bool loneColumn = !sample.sheet.rows.empty() && std::get<0>(best) > 0 &&
                                std::get<0>(fit) == std::get<0>(best) && !mostlyEven;
        if (fit > best && !loneColumn) {
            best = fit;
            chosen = separator;
        }
    }
    return chosen;
}

} // namespace

Sheet parseDelimited(QStringView text, const QStringList& expected)
{
    const bool declared = text.size() > 5 && text.startsWith(u"sep=", Qt::CaseInsensitive);
    const QChar separator = declared ? text[4] : separatorOf(text, expected);
    Split whole = split(text, separator, std::numeric_limits<std::size_t>::max());
    // Tab-separated text is often written without quoting, so there a quotation is just text.
    if (whole.brokenRow != 0 && separator != u'\t')
        throw Error(Tr::tr("A cell in row %1 opens a quotation mark and does not end with one. The "
                           "file may be cut short; save it again from a spreadsheet.")
                        .arg(whole.brokenRow));
    if (declared)
        whole.sheet.rows.erase(whole.sheet.rows.begin());
    return std::move(whole.sheet);
}

QString delimitedCell(const Cell& cell, QChar separator)
{
    if (const double* number = std::get_if<double>(&cell))
        return std::isfinite(*number) ? formatNumber(*number) : QString();
    QString text = std::get<QString>(cell);
    if (looksLikeFormula(text))
        text.prepend(u'\'');
    // Every usual separator is quoted, since the reader's spreadsheet may split at another.
    const auto special = [&](QChar c) {
        return c == separator || QStringView(u"\",;\t\r\n").contains(c);
    };
    if (std::ranges::none_of(std::as_const(text), special))
        return text;
    return u'"' + text.replace(u'"', "\"\"") + u'"';
}

QString replaceCells(QStringView text, QChar separator, const CellEdits& edits)
{
    QString result;
    qsizetype copied = 0;
    for (Fields fields(text, separator); !fields.atEnd();) {
        const QStringView field = fields.next();
        qsizetype column = fields.column;
        // A row may stop short of the cell that is wanted.
        for (auto edit = edits.lower_bound({fields.row, column});
             edit != edits.end() && edit->first.first == fields.row &&
             (edit->first.second == column || fields.endsRow);
             ++edit) {
            const qsizetype end = fields.start + field.size();
            const qsizetype kept = edit->first.second == fields.column ? fields.start : end;
            result += text.sliced(copied, kept - copied);
            result += QString(edit->first.second - column, separator);
            result += delimitedCell(edit->second, separator);
            column = edit->first.second;
            copied = end;
        }
    }
    return result.append(text.sliced(copied));
}

} // namespace traitmark
