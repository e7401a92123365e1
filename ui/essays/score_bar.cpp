#include "ui/essays/score_bar.h"

#include "ui/essays/score_text.h"
#include "ui/shared/direction.h"
#include "ui/shared/level_text.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QPainter>
#include <QStyle>
#include <algorithm>

namespace traitmark {

ScoreBar::ScoreBar(Trait trait) : m_trait(std::move(trait))
{
    setObjectName("score " + m_trait.name);
    setCheckable(true);
    setAutoExclusive(true);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ScoreBar::setEssay(const EssayRow& row)
{
    m_standing = row.standing(m_trait.name);
    const Score* score = modelScore(row, m_trait);
    const bool modelStands = score && m_standing && m_standing->source == Standing::Source::Model;
    m_score = modelStands ? std::optional(*score) : std::nullopt;
    m_sentence = scoreSentence(row, m_trait);
    setAccessibleName(m_trait.name + ", " + m_sentence);
    setToolTip(plainTip(traitTitle(m_trait.name) + '\n' + m_sentence));
    update();
}

QSize ScoreBar::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 36, fontMetrics().height() + 5};
}

void ScoreBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isChecked() || underMouse() || hasFocus()) {
        painter.setPen(hasFocus() ? QPen(colours().accent) : QPen(Qt::NoPen));
        painter.setBrush(colours().window);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    const auto part = [this](double from, double to) {
        const double inner = width() - 2 * gap::small;
        return QRectF(gap::small + inner * (isRightToLeft() ? 1 - to : from), 0,
                      inner * (to - from), height());
    };
    const auto write = [&](const QRectF& area, const QString& text, QColor colour, bool bold) {
        QFont type = font();
        type.setWeight(bold ? QFont::DemiBold : QFont::Normal);
        painter.setFont(type);
        painter.setPen(colour);
        painter.setLayoutDirection(directionOf(text));
        painter.drawText(area, QStyle::visualAlignment(layoutDirection(), Qt::AlignVCenter).toInt(),
                         QFontMetrics(type).elidedText(text, Qt::ElideRight, qRound(area.width())));
    };
    write(part(0, 0.34), traitTitle(m_trait.name), colours().text, isChecked());
    if (!m_standing)
        return write(part(0.37, 1), m_sentence, colours().muted, false);
    const bool levelsNamed = std::ranges::any_of(
        m_trait.levels, [](const auto& level) { return !level.second.name.isEmpty(); });
    const double scaleEnd = levelsNamed ? 0.62 : 0.86;
    paintScale(painter, part(0.38, scaleEnd));
    write(part(scaleEnd + 0.05, 1), levelText(m_trait, m_standing->level), colours().text,
          isChecked());
}

void ScoreBar::paintScale(QPainter& painter, const QRectF& area) const
{
    const auto place = [&](double value) {
        const double position = std::clamp(m_trait.scale.position(value), 0.0, 1.0);
        return QPointF(area.left() + area.width() * (isRightToLeft() ? 1 - position : position),
                       area.center().y());
    };
    painter.setPen(QPen(colours().border, 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(place(m_trait.scale.min()), place(m_trait.scale.max()));
    if (m_trait.scale.size() <= 13) {
        for (const double level : m_trait.scale.levels())
            painter.drawLine(place(level) - QPointF(0, 3), place(level) + QPointF(0, 3));
    }
    if (m_score) {
        QColor band = colours().accent;
        band.setAlphaF(0.3F);
        painter.setPen(QPen(band, 10, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(place(m_score->low), place(m_score->high));
    }
    painter.setPen(QPen(colours().accent, 2));
    painter.setBrush(m_standing->mayHandBack() ? colours().accent : colours().surface);
    painter.drawEllipse(place(m_standing->level), 4.5, 4.5);
}

} // namespace traitmark
