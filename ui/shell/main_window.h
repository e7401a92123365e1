#pragma once

#include "ui/session/session.h"

#include <QMainWindow>
#include <map>

class QStackedWidget;

namespace traitmark {

class Page;
class SideBar;

/// Stacks the pages behind the side bar, under the banner and over the status strip.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void startOver();
    void showPage(PageId id, qint64 essay);

    Session& m_session;
    SideBar* m_sideBar;
    Banner* m_banner;
    QStackedWidget* m_stack;
    QWidget* m_startPage;
    std::map<PageId, Page*> m_pages;
};

} // namespace traitmark
