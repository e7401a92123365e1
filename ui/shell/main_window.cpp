#include "ui/shell/main_window.h"

#include "ui/shared/widgets.h"
#include "ui/shell/pages.h"
#include "ui/shell/side_bar.h"
#include "ui/shell/status_strip.h"

#include <QBoxLayout>
#include <QEvent>
#include <QSettings>
#include <QStackedWidget>
#include <algorithm>

namespace traitmark {

MainWindow::MainWindow(Session& session)
    : m_session(session), m_sideBar(new SideBar(session)), m_banner(new Banner),
      m_stack(new QStackedWidget), m_startPage(new QWidget)
{
    setWindowIcon(QIcon(":/icons/traitmark.svg"));
    m_banner->setObjectName("banner");
    m_stack->addWidget(m_startPage);

    auto* notices = new QHBoxLayout;
    notices->setContentsMargins(gap::page, 12, gap::page, 0);
    notices->addWidget(m_banner);
    auto* column = new QVBoxLayout;
    column->addLayout(notices);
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
    connect(&session.activity(), &Activity::noticed, m_banner, &Banner::showNotice);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1340, 700);
    startOver();
}

void MainWindow::startOver()
{
    // All are hidden before any goes, so that the stack brings none of them into view.
    m_stack->setCurrentWidget(m_startPage);
    for (const auto& [id, page] : std::exchange(m_pages, {})) {
        m_stack->removeWidget(page);
        page->deleteLater();
    }
    m_banner->hide();
    const bool working = m_session.assignment().key != 0;
    m_sideBar->setVisible(working);
    setWindowTitle(m_session.assignment().title);
    if (working)
        showPage(pageEntries().front().id, 0);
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
