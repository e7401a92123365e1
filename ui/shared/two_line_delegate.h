#pragma once

#include <QStyledItemDelegate>

namespace traitmark {

/// Draws an item of a list as a name over a quieter line.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    /// Screen readers then read the second line too.
    static constexpr int SecondLineRole = Qt::AccessibleDescriptionRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace traitmark
