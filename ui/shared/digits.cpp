#include "ui/shared/digits.h"

#include <QLocale>

namespace traitmark {

QString plainDigits(const QString& text)
{
    // Arabic's decimal point, comma and semicolon, and the true minus.
    constexpr QStringView others = u"\u066b\u060c\u061b\u2212";
    constexpr QStringView ascii = u".,;-";
    QString plain;
    for (const QChar each : text) {
        if (each.isDigit())
            plain += QString::number(each.digitValue());
        else if (const qsizetype index = others.indexOf(each); index >= 0)
            plain += ascii[index];
        else if (each.category() != QChar::Other_Format)
            plain += each;
    }
    return plain;
}

QString localDigits(const QString& text)
{
    const QLocale locale;
    QString local;
    for (const QChar each : text) {
        local += each.isDigit() ? locale.toString(each.digitValue())
                 : each == u'.' ? locale.decimalPoint()
                                : QString(each);
    }
    return local;
}

} // namespace traitmark
