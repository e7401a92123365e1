#include "ui/shared/two_line_delegate.h"

#include "ui/shared/direction.h"
#include "ui/shared/theme.h"

#include <QPainter>
#include <QStyle>

namespace traitmark {

void TwoLineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const bool selected = option.state & QStyle::State_Selected;
    if (selected || option.state & QStyle::State_MouseOver) {
        painter->setPen(Qt::NoPen);
        painter->setBrush(selected ? colours().accentSoft : colours().window);
        painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 6, 6);
    }
    const QRect area = option.rect.adjusted(12, 8, -12, -8);
    const auto write = [&](int role, Qt::Alignment where, QFont::Weight weight, QColor colour) {
        QFont font = option.font;
        font.setWeight(weight);
        painter->setFont(font);
        painter->setPen(colour);
        const QString text = index.data(role).toString().simplified();
        const QString shown = QFontMetrics(font).elidedText(text, Qt::ElideRight, area.width());
        painter->setLayoutDirection(directionOf(text));
        painter->drawText(area, QStyle::visualAlignment(option.direction, where).toInt(), shown);
    };
    write(Qt::DisplayRole, Qt::AlignTop, QFont::DemiBold, colours().text);
    write(SecondLineRole, Qt::AlignBottom, QFont::Normal, colours().muted);
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem& option,
                                const QModelIndex& /*index*/) const
{
    return {0, option.fontMetrics.height() * 2 + 16};
}

} // namespace traitmark
