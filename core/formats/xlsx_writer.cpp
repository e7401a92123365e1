#include "core/formats/numbers.h"
#include "core/formats/xlsx.h"
#include "core/formats/zip.h"

#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

const QString schemas = "http://schemas.openxmlformats.org/";
const QString mainSchema = schemas + "spreadsheetml/2006/main";
const QString relationSchema = schemas + "officeDocument/2006/relationships";

QByteArray xmlPart(const QString& element, const QString& schema, const QString& content)
{
    return QString(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
                   "\n<%1 xmlns=\"%2\">%3</%1>")
        .arg(element, schema, content)
        .toUtf8();
}

QByteArray relationships(const std::vector<std::pair<QString, QString>>& targets)
{
    QString list;
    for (const auto& [type, target] : targets)
        list += QString(R"(<Relationship Id="%1" Type="%2/%1" Target="%3"/>)")
                    .arg(type, relationSchema, target);
    return xmlPart("Relationships", schemas + "package/2006/relationships", list);
}

QByteArray contentTypes()
{
    QString types = R"(<Default Extension="rels" ContentType="application/)"
                    R"(vnd.openxmlformats-package.relationships+xml"/>)";
    for (const auto& [part, type] : {std::pair{"workbook", "sheet.main"},
                                     {"worksheets/sheet1", "worksheet"},
                                     {"styles", "styles"}})
        types += QString(R"(<Override PartName="/xl/%1.xml" ContentType="application/)"
                         R"(vnd.openxmlformats-officedocument.spreadsheetml.%2+xml"/>)")
                     .arg(part, type);
    return xmlPart("Types", schemas + "package/2006/content-types", types);
}

/// Style 1 is the bold header. Style 2 is text, which stays text when the user edits the cell.
constexpr auto styles =
    R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
    R"(<fills count="2"><fill><patternFill patternType="none"/></fill>)"
    R"(<fill><patternFill patternType="gray125"/></fill></fills>)"
    R"(<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>)"
    R"(<cellXfs count="3"><xf/><xf fontId="1" quotePrefix="1" applyFont="1"/>)"
    R"(<xf quotePrefix="1"/></cellXfs>)"
    R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

QString escaped(const QString& text)
{
    QString result;
    const QString markup = text.toHtmlEscaped().replace("_x", "_x005F_x");
    for (const QChar c : markup) {
        if ((c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE)
            result += QString("_x%1_").arg(int(c.unicode()), 4, 16, u'0');
        else
            result += c;
    }
    return result;
}

QString columnName(qsizetype column)
{
    return (column < 26 ? QString() : columnName(column / 26 - 1)) + QChar(u'A' + int(column % 26));
}

QString rowXml(const std::vector<Cell>& cells, int number)
{
    QString xml = QString(R"(<row r="%1">)").arg(number);
    for (qsizetype column = 0; column < std::ssize(cells); ++column) {
        const QString start = "<c r=\"" + columnName(column) + QString::number(number) + u'"';
        const auto* value = std::get_if<double>(&cells[column]);
        const auto* text = std::get_if<QString>(&cells[column]);
        if (value && std::isfinite(*value))
            xml += start + "><v>" + formatNumber(*value) + "</v></c>";
        else if (text && !text->isEmpty())
            xml += start + (number == 1 ? R"( s="1")" : R"( s="2")") +
                   R"( t="inlineStr"><is><t xml:space="preserve">)" + escaped(*text) +
                   "</t></is></c>";
    }
    return xml + "</row>";
}

QString columnWidths(const OutputTable& table)
{
    QString xml;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        qsizetype longest = table.header[column].size();
        for (const auto& row : table.rows)
            if (const auto* text =
                    column < std::ssize(row) ? get_if<QString>(&row[column]) : nullptr)
                longest = std::max(longest, text->size());
        xml += QString(R"(<col min="%1" max="%1" width="%2" customWidth="1"/>)")
                   .arg(column + 1)
                   .arg(std::clamp<qsizetype>(longest + 3, 8, 50));
    }
    return xml.isEmpty() ? xml : "<cols>" + xml + "</cols>";
}

} // namespace

QByteArray workbookOf(const OutputTable& table)
{
    QString sheet = R"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2")"
                    R"( activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>)" +
                    columnWidths(table) + "<sheetData>";
    int number = 1;
    sheet += rowXml({table.header.begin(), table.header.end()}, number);
    for (const auto& row : table.rows)
        sheet += rowXml(row, ++number);
    const QString tabs =
        QString(R"(<sheets><sheet xmlns:r="%1" name="Traitmark" sheetId="1" r:id="worksheet"/>)"
                "</sheets>")
            .arg(relationSchema);
    return zipOf({
        {"[Content_Types].xml", contentTypes()},
        {"_rels/.rels", relationships({{"officeDocument", "xl/workbook.xml"}})},
        {"xl/workbook.xml", xmlPart("workbook", mainSchema, tabs)},
        {"xl/_rels/workbook.xml.rels",
         relationships({{"worksheet", "worksheets/sheet1.xml"}, {"styles", "styles.xml"}})},
        {"xl/styles.xml", xmlPart("styleSheet", mainSchema, styles)},
        {"xl/worksheets/sheet1.xml", xmlPart("worksheet", mainSchema, sheet + "</sheetData>")},
    });
}

} // namespace traitmark
