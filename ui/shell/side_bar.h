#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QButtonGroup;
class QComboBox;
class QLabel;

namespace traitmark {

/// The choice of assignment, a button for each page, and whether all is saved.
class SideBar : public QFrame {
    Q_OBJECT

public:
    explicit SideBar(Session& session);

    void setCurrent(PageId page);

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
    QButtonGroup* m_pages;
};

} // namespace traitmark
