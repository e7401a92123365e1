#pragma once

#include "ui/session/session.h"

#include <QMainWindow>
#include <map>

namespace traitmark {

class Importer;
class NoticeBoard;
class Page;
class PageArea;
class SideBar;

/// Stacks the pages behind the side bar, under the banner and over the status strip.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);

    /// Opens a project, or offers to add essays, as if they had been dropped on the window.
    void take(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void startOver();
    void showTitle();
    void remember();
    void showPage(PageId id, qint64 essay);

    Session& m_session;
    Importer* m_importer;
    SideBar* m_sideBar;
    NoticeBoard* m_notices;
    PageArea* m_area;
    QWidget* m_startPage;
    std::map<PageId, Page*> m_pages;
    /// The control of each page that gets the focus when it is shown.
    std::map<PageId, QWidget*> m_firstControls;
    PageId m_current = PageId::Essays;
    bool m_quitAgreed = false;
};

} // namespace traitmark
