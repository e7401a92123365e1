#include "core/formats/files.h"
#include "core/formats/numbers.h"
#include "core/formats/package.h"
#include "core/formats/xlsx.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>
#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

/// What a sheet's cells refer to by index.
struct Shared {
    QStringList strings;
    /// The number format of each cell style.
    QStringList formats;
    QDate epoch{1899, 12, 30};
    qint64 cells = 0;
};

/// Undoes "_x000D_", which is how a workbook writes what XML cannot hold.
QString unescaped(QStringView text)
{
    QString plain;
    for (qsizetype at = 0; (at = text.indexOf(u"_x")) >= 0;) {
        bool hex = false;
        const ushort code = text.mid(at + 2, 4).toUShort(&hex, 16);
        const bool escape = hex && text.mid(at + 6, 1) == u"_";
        plain.append(text.first(at)).append(escape ? QChar(code) : QChar(u'_'));
        text.slice(at + (escape ? 7 : 1));
    }
    return plain.append(text).replace("\r\n", "\n").trimmed();
}

/// The text of the current element, without its phonetic guides.
QString richText(XmlReader& xml)
{
    const QString element = xml.name().toString();
    QString text;
    while (xml.next() && !(xml.isEndElement() && xml.name() == element)) {
        if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skip();
        else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
            text += xml.content();
    }
    return unescaped(text);
}

QStringList readFormats(const QByteArray& styles)
{
    std::map<int, QString> codes{{9, "0%"}, {10, "0%"}};
    for (int date = 14; date <= 22; ++date)
        codes[date] = "yyyy";
    QStringList formats;
    bool ofCells = false;
    for (XmlReader xml(styles); xml.next();) {
        if (xml.name() == u"cellXfs")
            ofCells = xml.isStartElement();
        else if (xml.isStartElement() && xml.name() == u"numFmt")
            codes[xml.attribute(u"numFmtId").toInt()] = xml.attribute(u"formatCode");
        else if (xml.isStartElement() && xml.name() == u"xf" && ofCells)
            formats.append(codes[xml.attribute(u"numFmtId").toInt()]);
    }
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.|General)");
    for (QString& format : formats)
        format = format.remove(literal).toLower();
    return formats;
}

/// A number as the sheet shows it, where that changes its meaning: an id padded with zeros, a
/// percentage, or a date, which is often what Excel made of a mark like "3/4".
QString shownNumber(double value, const QString& format, QDate epoch)
{
    if ((format.contains(u'd') || format.contains(u'y')) && std::abs(value) < 3e6) {
        const auto time = epoch.startOfDay(QTimeZone::UTC).addSecs(std::llround(value * 86400));
        return time.toString(value == std::floor(value) ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss");
    }
    if (format.endsWith(u'%'))
        return formatNumber(value * 100) + u'%';
    const bool padded = format.count(u'0') == format.size() && value == std::floor(std::abs(value));
    return formatNumber(value).rightJustified(padded ? std::min(format.size(), 30LL) : 0, u'0');
}

QString readCell(XmlReader& xml, const Shared& shared)
{
    const QString type = xml.attribute(u"t");
    const int style = xml.attribute(u"s").toInt();
    QString text = richText(xml);
    if (text.isEmpty())
        return text;
    if (type == "s")
        return shared.strings.value(text.toInt());
    if (type == "b")
        return text == "1" ? "TRUE" : "FALSE";
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && (type.isEmpty() || type == "n"))
        return shownNumber(value, shared.formats.value(style), shared.epoch);
    return text;
}

/// 0 for "A7"; negative where no column is named.
qsizetype columnOf(const QString& reference)
{
    qsizetype column = 0;
    for (const QChar c : reference.left(4))
        if (c >= u'A' && c <= u'Z')
            column = column * 26 + (c.unicode() - u'A' + 1);
    return column - 1;
}

Sheet readSheet(const QByteArray& part, Shared& shared)
{
    Sheet sheet;
    int number = 0;
    qsizetype column = -1;
    for (XmlReader xml(part); xml.next();) {
        if (xml.isStartElement() && xml.name() == u"row") {
            number = std::max(std::min(xml.attribute(u"r").toInt(), 1 << 24), number + 1);
            column = -1;
        } else if (xml.isStartElement() && xml.name() == u"c") {
            column = std::max(columnOf(xml.attribute(u"r")), column + 1);
            const QString text = readCell(xml, shared);
            if (text.isEmpty() || column >= limits::columns)
                continue;
            if (sheet.rows.empty() || sheet.rows.back().number != number)
                sheet.rows.push_back({number, {}});
            QStringList& cells = sheet.rows.back().cells;
            checkCells(shared.cells += column + 1 - cells.size());
            cells.resize(column);
            cells.append(text);
        }
    }
    return sheet;
}

} // namespace

std::vector<Sheet> parseWorkbook(const QByteArray& bytes)
{
    const Package package(bytes, limits::collectionBytes);
    const QString workbook = package.mainPart();
    std::map<QString, QString> paths = package.related(workbook, "worksheet");
    if (paths.empty())
        throw Error(Tr::tr("This is not a table that can be read. Save it as .xlsx or CSV."));

    Shared shared;
    for (const auto& [id, path] : package.related(workbook, "sharedStrings"))
        for (XmlReader xml(package.part(path)); xml.nextElement(u"si");) {
            shared.strings.append(richText(xml));
            checkCells(shared.strings.size());
        }
    for (const auto& [id, path] : package.related(workbook, "styles"))
        shared.formats = readFormats(package.part(path));

    std::vector<Sheet> sheets;
    for (XmlReader xml(package.part(workbook)); xml.next();) {
        if (!xml.isStartElement())
            continue;
        if (QStringList{"1", "true"}.contains(xml.attribute(u"date1904")))
            shared.epoch = {1904, 1, 1};
        if (xml.name() != u"sheet" || xml.attribute(u"state").endsWith("idden"))
            continue;
        if (const auto path = paths.extract(xml.attribute(u"id")))
            sheets.push_back(readSheet(package.part(path.mapped()), shared));
    }
    return sheets;
}

} // namespace traitmark
