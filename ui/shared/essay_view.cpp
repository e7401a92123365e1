#include "ui/shared/essay_view.h"

#include "ui/shared/direction.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QApplication>
#include <QHelpEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>
#include <algorithm>

namespace traitmark {

namespace {

QFont readingFont(Qt::LayoutDirection direction = Qt::LeftToRight)
{
    QFont font("serif");
    font.setStyleHint(QFont::Serif);
    // Arabic letters are smaller than Latin ones of the same size.
    const double factor = direction == Qt::RightToLeft ? 1.35 : 1.12;
    font.setPointSizeF(QApplication::font().pointSizeF() * factor);
    return font;
}

} // namespace

EssayView::EssayView()
{
    named(this, "essayText", tr("Essay"));
    setRole(this, "essay");
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setAcceptDrops(false);
}

void EssayView::setEssay(const QString& text)
{
    if (text == m_text)
        return;
    m_text = text;
    m_highlights.clear();
    typeset();
    verticalScrollBar()->setValue(0);
}

void EssayView::setHighlights(std::vector<Highlight> highlights)
{
    m_highlights = std::move(highlights);
    paintHighlights();
    if (m_highlights.empty())
        return;
    QTextCursor first(document());
    first.setPosition(static_cast<int>(m_highlights.front().start));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect(first).top() -
                                  height() / 3);
}

void EssayView::typeset()
{
    clear();
    const Qt::LayoutDirection direction = directionOf(m_text);
    QTextCharFormat letters;
    letters.setFont(readingFont(direction));
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.insertText(m_text, letters);
    // The blank lines stay, so that positions are the text's own, but only as a small gap.
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat lines;
        lines.setLayoutDirection(direction);
        lines.setLineHeight(block.length() > 1 ? 118 : 55, QTextBlockFormat::ProportionalHeight);
        QTextCursor(block).setBlockFormat(lines);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    paintHighlights();
}

void EssayView::paintHighlights()
{
    QList<ExtraSelection> selections;
    for (const Highlight& highlight : m_highlights) {
        ExtraSelection selection{QTextCursor(document()), {}};
        selection.cursor.setPosition(static_cast<int>(highlight.start));
        selection.cursor.setPosition(static_cast<int>(highlight.start + highlight.length),
                                     QTextCursor::KeepAnchor);
        selection.format.setBackground(colours().warningSoft);
        selection.format.setUnderlineColor(colours().warning);
        selection.format.setUnderlineStyle(QTextCharFormat::DotLine);
        selections.append(selection);
    }
    setExtraSelections(selections);
}

void EssayView::resizeEvent(QResizeEvent* event)
{
    const int line = QFontMetrics(readingFont()).averageCharWidth() * 76;
    const int margin = std::max(0, (width() - line) / 2);
    if (viewportMargins().left() != margin)
        setViewportMargins(margin, 0, margin, 0);
    QTextEdit::resizeEvent(event);
}

void EssayView::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        typeset();
    else if (event->type() == QEvent::PaletteChange)
        paintHighlights();
}

bool EssayView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int position = cursorForPosition(help->pos()).position();
    QStringList notes;
    for (const Highlight& highlight : m_highlights) {
        if (position >= highlight.start && position <= highlight.start + highlight.length)
            notes.append(highlight.note);
    }
    notes.removeDuplicates();
    QToolTip::showText(help->globalPos(), plainTip(notes.join('\n')), this);
    return true;
}

} // namespace traitmark
