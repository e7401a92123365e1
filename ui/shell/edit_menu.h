#pragma once

#include <QMenu>
#include <QPointer>

class QUndoStack;

namespace traitmark {

/// Undo and Redo for the project, and the clipboard for the field that is being typed in.
class EditMenu : public QMenu {
    Q_OBJECT

public:
    EditMenu(QUndoStack& undoStack, QWidget* parent);

private:
    enum class Effect { Reads, Writes };
    void addFieldAction(const QString& text, QKeySequence::StandardKey key, const char* slot,
                        Effect effect);

    /// What had the focus before the menus took it.
    QPointer<QWidget> m_field;
};

} // namespace traitmark
