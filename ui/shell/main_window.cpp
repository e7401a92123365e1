#include "ui/shell/main_window.h"

#include "core/store/project_thread.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_board.h"
#include "ui/shell/page_area.h"
#include "ui/shell/pages.h"
#include "ui/shell/side_bar.h"
#include "ui/shell/status_strip.h"
#include "ui/start/importer.h"
#include "ui/start/projects.h"
#include "ui/start/start_page.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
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
      m_notices(new NoticeBoard), m_area(new PageArea), m_startPage(new StartPage(*m_importer))
{
    setWindowIcon(QIcon(":/icons/traitmark.svg"));
    setMinimumSize(640, 420);
    setAcceptDrops(true);
    setMenuBar(new Menus(session, *m_importer, this));

    auto* column = new QVBoxLayout;
    column->addWidget(m_notices);
    column->addWidget(m_area, 1);
    column->addWidget(new StatusStrip(session.activity()));
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_sideBar);
    row->addLayout(column, 1);

    connect(&session, &Session::closing, this, &MainWindow::remember);
    connect(&session, &Session::opened, this, &MainWindow::startOver);
    connect(&session, &Session::pageWanted, this, &MainWindow::showPage);
    connect(&session.activity(), &Activity::noticed, m_notices, &NoticeBoard::add);
    connect(m_sideBar, &SideBar::newAssignmentWanted, m_importer, &Importer::newAssignment);
    connect(&session, &Session::changed, this, &MainWindow::showTitle);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1560, 920).boundedTo(screen()->availableSize() - QSize(16, 48)));
    startOver();
}

void MainWindow::take(const QStringList& paths)
{
    m_importer->take(paths);
}

void MainWindow::startOver()
{
    m_area->showPage(m_startPage);
    for (const auto& [id, page] : std::exchange(m_pages, {}))
        page->deleteLater();
    m_notices->clear();
    const qint64 assignment = m_session.assignment().key;
    m_sideBar->setVisible(assignment != 0);
    showTitle();
    if (assignment == 0)
        return;
    const Bookmark last = lastPlace(m_session.store()->path());
    const auto entries = pageEntries();
    const auto entry = std::ranges::find_if(
        entries, [&](const PageEntry& each) { return last.page == each.name; });
    const bool resumes =
        last.assignment == assignment && entry != entries.end() && !m_session.essays().empty();
    showPage(resumes ? entry->id : PageId::Essays, 0);
}

void MainWindow::remember()
{
    if (const qint64 assignment = m_session.assignment().key)
        rememberPlace(m_session.store()->path(), {assignment, m_pages.at(m_current)->objectName()});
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
        // Tab would jump from a page to its focus proxy, past all that comes before it.
        QWidget* proxy = m_pages[id]->focusProxy();
        m_firstControls[id] = proxy ? proxy : m_pages[id];
        m_pages[id]->setFocusProxy(nullptr);
    }
    m_current = id;
    m_sideBar->setCurrent(id);
    m_area->showPage(m_pages[id]);
    auto* offered = m_pages[id]->findChild<QWidget*>("emptyAction");
    (offered->isVisible() ? offered : m_firstControls[id])->setFocus();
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
    if (const auto work = m_session.activity().status(); work && !m_quitAgreed) {
        const auto quit = [this] {
            m_quitAgreed = true;
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        };
        confirm(this, tr("Quit before this has finished?"), work->title, tr("Quit"), quit);
        return event->ignore();
    }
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

void MainWindow::resizeEvent(QResizeEvent* event)
{
    m_sideBar->fitWindow();
    QMainWindow::resizeEvent(event);
}

} // namespace traitmark
