#pragma once

#include "core/domain/rubric.h"
#include "core/store/essay_row.h"

#include <QAbstractButton>

namespace traitmark {

/// One trait of one essay: its name, its scale with the level and the likely range, and the level
/// in words. Checking it chooses the trait.
class ScoreBar : public QAbstractButton {
public:
    explicit ScoreBar(Trait trait);

    const Trait& trait() const { return m_trait; }
    void setEssay(const EssayRow& row);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintScale(QPainter& painter, const QRectF& area) const;

    Trait m_trait;
    std::optional<Standing> m_standing;
    std::optional<Score> m_score;
    /// Shown in the place of the scale where there is no level.
    QString m_sentence;
};

} // namespace traitmark
