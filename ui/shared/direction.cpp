#include "ui/shared/direction.h"

#include <QGuiApplication>

namespace traitmark {

namespace {

struct Letters {
    qsizetype leftToRight = 0;
    qsizetype rightToLeft = 0;
};

Letters lettersOf(const QString& text)
{
    Letters letters;
    for (const QChar each : text) {
        const QChar::Direction direction = each.direction();
        letters.leftToRight += direction == QChar::DirL && each.isLetter();
        letters.rightToLeft += direction == QChar::DirR || direction == QChar::DirAL;
    }
    return letters;
}

} // namespace

Qt::LayoutDirection directionOf(const QString& text)
{
    const auto [leftToRight, rightToLeft] = lettersOf(text);
    if (leftToRight == rightToLeft)
        return QGuiApplication::layoutDirection();
    return leftToRight > rightToLeft ? Qt::LeftToRight : Qt::RightToLeft;
}

QString embedded(const QString& text)
{
    const auto [leftToRight, rightToLeft] = lettersOf(text);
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
