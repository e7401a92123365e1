#pragma once

#include "ui/shared/direction.h"

namespace traitmark {

/// Draws a score on a tint that deepens with the level. A person's mark is outlined and bold, an
/// accepted score has a tick, and a provisional one is in italics.
class ScoreDelegate : public TextDelegate {
public:
    using TextDelegate::TextDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

} // namespace traitmark
