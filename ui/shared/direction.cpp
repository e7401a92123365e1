#include "ui/shared/direction.h"

#include <QGuiApplication>

namespace traitmark {

namespace {

struct Words {
    qsizetype leftToRight = 0;
    qsizetype rightToLeft = 0;
};

Words wordsOf(const QString& text)
{
    Words words;
    bool inWord = false;
    for (const QChar each : text) {
        if (each.isLetter() && !inWord)
            ++(each.direction() == QChar::DirL ? words.leftToRight : words.rightToLeft);
        inWord = each.isLetter() || each.isMark();
    }
    return words;
}

} // namespace

Qt::LayoutDirection directionOf(const QString& text)
{
    const auto [leftToRight, rightToLeft] = wordsOf(text);
    if (leftToRight == rightToLeft)
        return QGuiApplication::layoutDirection();
    return leftToRight > rightToLeft ? Qt::LeftToRight : Qt::RightToLeft;
}

QString embedded(const QString& text)
{
    const auto [leftToRight, rightToLeft] = wordsOf(text);
    if (rightToLeft == 0 && (leftToRight == 0 || QGuiApplication::isLeftToRight()))
        return text;
    // Unicode's isolates, each of which ends with its line.
    const QChar start(directionOf(text) == Qt::RightToLeft ? 0x2067 : 0x2066);
    const QChar end(0x2069);
    return start + QString(text).replace(u'\n', QString(end) + u'\n' + start) + end;
}

QString TextDelegate::displayText(const QVariant& value, const QLocale& locale) const
{
    return embedded(QStyledItemDelegate::displayText(value, locale));
}

} // namespace traitmark
