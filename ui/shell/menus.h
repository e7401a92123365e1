#pragma once

#include "ui/session/session.h"

#include <QMenuBar>

namespace traitmark {

class EssayActions;
class Importer;

/// The window's menus and their shortcuts.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(Session& session, Importer& importer, QWidget* window);

private:
    enum class Needs { Nothing, Project, Assignment, Essays };
    QAction* add(QMenu* menu, const QString& text, const char* name, Needs needs,
                 std::function<void()> action);
    void addFileMenu();
    void addAssignmentMenu();
    void listAssignments(QMenu* menu);
    void addViewMenu();
    void addHelpMenu();
    void enableActions();

    Session& m_session;
    Importer& m_importer;
    QWidget* m_window;
    EssayActions* m_essays;
    std::vector<std::pair<QAction*, Needs>> m_actions;
};

} // namespace traitmark
