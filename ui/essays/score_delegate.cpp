#include "ui/essays/score_delegate.h"

#include "ui/essays/essay_table_model.h"
#include "ui/shared/theme.h"

#include <QPainter>
#include <algorithm>

namespace traitmark {

void ScoreDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    TextDelegate::initStyleOption(option, index);
    option->state &= ~QStyle::State_HasFocus;
    option->decorationPosition = QStyleOptionViewItem::Right;
    if (index.data(EssayTableModel::PositionRole).isValid())
        option->text.clear();
}

void ScoreDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    TextDelegate::paint(painter, option, index);
    const QVariant position = index.data(EssayTableModel::PositionRole);
    if (!position.isValid())
        return;
    const auto source = Standing::Source(index.data(EssayTableModel::SourceRole).toInt());
    const bool byPerson = source == Standing::Source::Teacher || source == Standing::Source::Raters;
    QString text = index.data().toString();
    if (source == Standing::Source::Accepted)
        text += " ✓";

    QRectF pill(0, 0, std::min(option.rect.width() - 6, option.fontMetrics.height() * 5 / 2),
                option.rect.height() - 9);
    pill.moveCenter(QRectF(option.rect).center());
    QColor tint = colours().accent;
    tint.setAlphaF(static_cast<float>(0.04 + 0.36 * std::clamp(position.toDouble(), 0.0, 1.0)));
    QFont font = option.font;
    font.setBold(byPerson);
    font.setItalic(source == Standing::Source::Model &&
                   index.data(EssayTableModel::ProvisionalRole).toBool());

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(byPerson ? QPen(colours().accent, 1.4) : QPen(Qt::NoPen));
    painter->setBrush(tint);
    painter->drawRoundedRect(pill, 6, 6);
    painter->setFont(font);
    painter->setPen(colours().text);
    painter->drawText(option.rect, Qt::AlignCenter, text);
    painter->restore();
}

} // namespace traitmark
