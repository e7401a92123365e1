#pragma once

#include "ui/session/session.h"

#include <QFrame>
#include <map>

class QComboBox;
class QLabel;
class QPushButton;

namespace traitmark {

/// The choice of assignment, a button for each page, and whether all is saved. Where the window is
/// narrow for its text, it shrinks to the buttons' icons.
class SideBar : public QFrame {
    Q_OBJECT

public:
    explicit SideBar(Session& session);

    void setCurrent(PageId page);
    /// Takes the form that suits the window's present width.
    void fitWindow();

Q_SIGNALS:
    void newAssignmentWanted();

protected:
    bool event(QEvent* event) override;

private:
    void refresh();
    void showProject();

    Session& m_session;
    QLabel* m_project;
    QComboBox* m_assignments;
    /// Not a QButtonGroup, which Tab would take for one stop.
    std::map<PageId, QPushButton*> m_pages;
};

} // namespace traitmark
