#include "ui/shell/main_window.h"

#include "core/store/project_thread.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_board.h"
#include "ui/shell/pages.h"
#include "ui/shell/side_bar.h"
#include "ui/shell/status_strip.h"
#include "ui/start/importer.h"
#include "ui/start/start_page.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <algorithm>

namespace traitmark {

namespace {

QStringList localPaths(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Session& session)
    : m_session(session), m_importer(new Importer(session, this)), m_sideBar(new SideBar(session)),
      m_notices(new NoticeBoard), m_stack(new QStackedWidget),
      m_startPage(new StartPage(*m_importer))
{
    setWindowIcon(QIcon(":/icons/traitmark.svg"));
    setAcceptDrops(true);
    setMenuBar(new Menus(session, *m_importer, this));
    m_stack->addWidget(m_startPage);

    auto* column = new QVBoxLayout;
    column->addWidget(m_notices);
    column->addWidget(m_stack, 1);
    column->addWidget(new StatusStrip(session.activity()));
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sideBar);
    row->addLayout(column, 1);

    connect(&session, &Session::opened, this, &MainWindow::startOver);
    connect(&session, &Session::pageWanted, this, &MainWindow::showPage);
    connect(&session.activity(), &Activity::noticed, m_notices, &NoticeBoard::add);
    connect(m_sideBar, &SideBar::newAssignmentWanted, m_importer, &Importer::newAssignment);
    connect(&session, &Session::changed, this, &MainWindow::showTitle);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1340, 700);
    startOver();
}

void MainWindow::take(const QStringList& paths)
{
    m_importer->take(paths);
}

void MainWindow::startOver()
{
    // First, so that the stack brings none of the old pages into view as they go.
    m_stack->setCurrentWidget(m_startPage);
    for (const auto& [id, page] : std::exchange(m_pages, {})) {
        m_stack->removeWidget(page);
        page->deleteLater();
    }
    m_notices->clear();
    const bool working = m_session.assignment().key != 0;
    m_sideBar->setVisible(working);
    showTitle();
    if (working)
        showPage(pageEntries().front().id, 0);
}

void MainWindow::showTitle()
{
    QStringList names{m_session.assignment().title};
    if (m_session.store())
        names.append(QFileInfo(m_session.store()->path()).completeBaseName());
    names.removeAll({});
    names.removeDuplicates();
    setWindowTitle(names.join(" – "));
}

void MainWindow::showPage(PageId id, qint64 essay)
{
    const auto entries = pageEntries();
    const auto entry = std::ranges::find(entries, id, &PageEntry::id);
    if (entry == entries.end() || m_session.assignment().key == 0)
        return;
    if (!m_pages.contains(id)) {
        m_pages[id] = entry->make(m_session);
        m_pages[id]->setObjectName(entry->name);
        m_stack->addWidget(m_pages[id]);
    }
    m_sideBar->setCurrent(id);
    m_stack->setCurrentWidget(m_pages[id]);
    m_pages[id]->setFocus();
    if (essay != 0)
        m_pages[id]->showEssay(essay);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Never a move, after which the file manager would delete the essays.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    take(localPaths(*event));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("geometry", saveGeometry());
    m_session.close();
    QMainWindow::closeEvent(event);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_session.noticeOutsideChanges();
    QMainWindow::changeEvent(event);
}

} // namespace traitmark
