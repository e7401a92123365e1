#include "core/formats/table.h"

#include "core/domain/error.h"
#include "core/formats/files.h"
#include "core/formats/numbers.h"
#include "core/formats/sheet.h"

#include <QFileInfo>
#include <algorithm>
#include <set>

namespace traitmark {

std::optional<qsizetype> Table::find(const QStringList& names) const
{
    for (const QString& name : names) {
        if (header.count(name) == 1)
            return header.indexOf(name);
        const QString key = headerKey(name);
        const auto matches = [&](const QString& title) { return headerKey(title) == key; };
        const auto count = key.isEmpty() ? 0 : std::ranges::count_if(header, matches);
        if (count > 1)
            throw Error(Tr::tr("%1: More than one column is called “%2”. Rename or remove all but "
                               "one.")
                            .arg(source, name));
        if (count == 1)
            return std::ranges::find_if(header, matches) - header.begin();
    }
    return std::nullopt;
}

qsizetype Table::require(const QStringList& names) const
{
    if (const auto column = find(names))
        return *column;
    throw Error(Tr::tr("%1: There is no column “%2”. The columns are: %3.")
                    .arg(source, names.value(0), header.join(", ").left(400)));
}

std::vector<std::optional<double>> Table::numbers(qsizetype column) const
{
    std::set<QChar> marks;
    for (const Row& row : rows)
        if (const auto mark = decimalMarkOf(row.cells[column]))
            marks.insert(*mark);
    const auto mark = marks.size() == 1 ? std::optional(*marks.begin()) : std::nullopt;

    std::vector<std::optional<double>> values;
    for (const Row& row : rows) {
        const QString& cell = row.cells[column];
        values.push_back(parseNumber(cell, mark));
        if (values.back() || isBlank(cell))
            continue;
        if (const auto decimal = parseNumber(cell, u','))
            throw Error(Tr::tr("%1: “%2” under “%3” could be %4 or %5. Write it as one of those.")
                            .arg(place(row), cell, header[column], formatNumber(*decimal),
                                 formatNumber(*decimal * 1000)));
        throw Error(Tr::tr("%1: “%2” under “%3” is not a number.")
                        .arg(place(row), cell.left(60), header[column]));
    }
    return values;
}

QString Table::place(const Row& row) const
{
    return Tr::tr("%2, row %1").arg(row.number).arg(source);
}

Table readTable(const QString& path, const QStringList& expected)
{
    return parseTable(naming(path, [&] { return readBytes(path, limits::collectionBytes); }), path,
                      expected);
}

Table parseTable(const QByteArray& bytes, const QString& source, const QStringList& expected)
{
    return tableOf(parseSheet(bytes, source, expected), source, expected);
}

bool isTableName(const QString& name)
{
    static const QStringList suffixes{"csv", "tsv", "tab", "xlsx", "xlsm"};
    return suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

QString headerKey(const QString& name)
{
    return name.left(200)
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .removeIf([](QChar c) { return !c.isLetterOrNumber() && !c.isMark(); });
}

} // namespace traitmark
