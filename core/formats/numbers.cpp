#include "core/formats/numbers.h"

#include <QRegularExpression>
#include <QStringList>
#include <cmath>

namespace traitmark {
namespace {

/// With Western digits and signs, no marks of direction, and an apostrophe between thousands.
QString westernised(const QString& text)
{
    QString result = text;
    result = result.removeIf([](QChar c) { return c.category() == QChar::Other_Format; }).trimmed();
    for (QChar& c : result) {
        if (c.isDigit())
            c = QChar(u'0' + c.digitValue());
        else if (c == u'−' || c == u'–')
            c = u'-';
        else if (c == u'٫' || c == u'．')
            c = u'.';
        else if (c.isSpace() || c == u'’' || c == u'٬')
            c = u'\'';
    }
    return result;
}

bool couldBeThousands(const QString& number)
{
    static const QRegularExpression pattern(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    return pattern.match(number).hasMatch();
}

std::optional<double> withDecimalMark(QString number, QChar mark)
{
    static const QRegularExpression pattern(
        R"(^[-+]?(\d*|[1-9]\d{0,2}([,']\d{3})+)(\.\d*)?([eE][-+]?\d+)?$)");
    if (mark == u',')
        number.replace(u'.', u'\'').replace(u',', u'.');
    if (!pattern.match(number).hasMatch())
        return std::nullopt;
    bool read = false;
    const double value = number.remove(u',').remove(u'\'').toDouble(&read);
    return read && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace

bool isBlank(const QString& cell)
{
    static const QStringList words{"",   "-",   "--",   "–",   "—",   ".",
                                   "na", "n/a", "#n/a", "nan", "null"};
    return cell.size() <= 4 && words.contains(cell, Qt::CaseInsensitive);
}

std::optional<QChar> decimalMarkOf(const QString& text)
{
    if (!text.contains(u'.') && !text.contains(u','))
        return std::nullopt;
    const QString number = westernised(text);
    const bool point = withDecimalMark(number, u'.').has_value();
    if (point == withDecimalMark(number, u',').has_value())
        return std::nullopt;
    return point ? u'.' : u',';
}

std::optional<double> parseNumber(const QString& text, std::optional<QChar> decimalMark)
{
    QString number = westernised(text);
    if (number.endsWith(u'½'))
        number = number.chopped(1).remove(u'\'') + ".5";
    if (couldBeThousands(number)) {
        if (!decimalMark && number.contains(u','))
            return std::nullopt;
        return withDecimalMark(number, decimalMark.value_or(u'.'));
    }
    const auto value = withDecimalMark(number, u'.');
    return value ? value : withDecimalMark(number, u',');
}

QString formatNumber(double value)
{
    QString text = QString::number(value, 'f', 10);
    while (text.endsWith(u'0'))
        text.chop(1);
    if (text.endsWith(u'.'))
        text.chop(1);
    return text == "-0" ? "0" : text;
}

} // namespace traitmark
