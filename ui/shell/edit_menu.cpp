#include "ui/shell/edit_menu.h"

#include <QApplication>
#include <QMenuBar>
#include <QUndoStack>

namespace traitmark {

EditMenu::EditMenu(QUndoStack& undoStack, QWidget* parent) : QMenu(tr("&Edit"), parent)
{
    QAction* undo = undoStack.createUndoAction(this, tr("&Undo"));
    QAction* redo = undoStack.createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), Qt::CTRL | Qt::Key_Y});
    addActions({undo, redo});
    addSeparator();
    addFieldAction(tr("Cu&t"), QKeySequence::Cut, "cut", Effect::Writes);
    addFieldAction(tr("&Copy"), QKeySequence::Copy, "copy", Effect::Reads);
    addFieldAction(tr("&Paste"), QKeySequence::Paste, "paste", Effect::Writes);
    addFieldAction(tr("Select &all"), QKeySequence::SelectAll, "selectAll", Effect::Reads);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (now && !qobject_cast<QMenuBar*>(now) && !qobject_cast<QMenu*>(now))
            m_field = now;
    });
}

void EditMenu::addFieldAction(const QString& text, QKeySequence::StandardKey key, const char* slot,
                              Effect effect)
{
    QAction* action = addAction(text, key, this, [this, slot] {
        if (m_field)
            QMetaObject::invokeMethod(m_field, slot);
    });
    action->setObjectName(slot);
    // The fields take these keys themselves; the menu only shows them.
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(this, &QMenu::aboutToShow, action, [this, action, slot, effect] {
        action->setEnabled(m_field &&
                           m_field->metaObject()->indexOfSlot(QByteArray(slot).append("()")) >= 0 &&
                           (effect == Effect::Reads || !m_field->property("readOnly").toBool()));
    });
}

} // namespace traitmark
