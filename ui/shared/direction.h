#pragma once

#include <QStyledItemDelegate>

namespace traitmark {

// What users write keeps its own direction, whatever the window's.

/// That of most of its letters, or the window's if it has none.
Qt::LayoutDirection directionOf(const QString& text);

/// Users' text to put in a sentence, a list or a cell, where it reads in its own direction and
/// moves nothing around it. It may gain invisible marks, so it is only for showing.
QString embedded(const QString& text);

/// Draws each cell's text in its own direction. makeTable() gives a table one.
class TextDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant& value, const QLocale& locale) const override;
};

} // namespace traitmark
