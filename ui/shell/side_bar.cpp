#include "ui/shell/side_bar.h"

#include "core/store/project_thread.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"
#include "ui/shell/pages.h"

#include <QAbstractItemView>
#include <QButtonGroup>
#include <QComboBox>
#include <QDir>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace traitmark {

namespace {

QLabel* groupLabel(const QString& text)
{
    QLabel* label = makeLabel(text, TextStyle::Caption);
    label->setContentsMargins(gap::small, gap::medium, 0, 4);
    return label;
}

} // namespace

SideBar::SideBar(Session& session)
    : m_session(session), m_project(groupLabel({})),
      m_assignments(named(new QComboBox, "assignments", tr("Assignment"))),
      m_pages(new QButtonGroup(this))
{
    setRole(this, "sideBar");
    m_assignments->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_assignments, &QComboBox::activated, this, [this] {
        const qint64 key = m_assignments->currentData().toLongLong();
        refresh();
        if (key == 0)
            Q_EMIT newAssignmentWanted();
        else if (key != m_session.assignment().key)
            m_session.openAssignment(key);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 0, 12, 12);
    layout->setSpacing(2);
    layout->addWidget(groupLabel(tr("Assignment")));
    layout->addWidget(m_assignments);
    layout->addSpacing(12);
    for (const PageEntry& entry : pageEntries()) {
        if (!entry.group.isEmpty())
            layout->addWidget(groupLabel(entry.group));
        auto* button =
            makeButton("  " + entry.title, "", [&session, id = entry.id] { session.showPage(id); });
        button->setObjectName(QString(entry.name) + "Page");
        button->setAccessibleName(entry.title);
        button->setIcon(themedIcon(entry.name));
        button->setIconSize({19, 19});
        button->setCheckable(true);
        setRole(button, "page");
        m_pages->addButton(button, static_cast<int>(entry.id));
        layout->addWidget(button);
    }
    layout->addStretch();
    layout->addWidget(m_project);

    connect(&session, &Session::savingChanged, this, &SideBar::showProject);
    connect(&session, &Session::opened, this, &SideBar::refresh);
    connect(&session, &Session::changed, this, [this] {
        if (!m_assignments->view()->isVisible())
            refresh();
    });
}

void SideBar::setCurrent(PageId page)
{
    m_pages->button(static_cast<int>(page))->setChecked(true);
}

bool SideBar::event(QEvent* event)
{
    if (event->type() == QEvent::Polish || event->type() == QEvent::FontChange)
        setFixedWidth(60 + fontMetrics().height() * 15 / 2);
    return QFrame::event(event);
}

void SideBar::showProject()
{
    const QString path = m_session.store()->path();
    m_project->setText(m_session.saving() ? tr("Saving…") : tr("All changes saved"));
    m_project->setToolTip(plainTip(QDir::toNativeSeparators(path)));
}

void SideBar::refresh()
{
    if (!m_session.store())
        return;
    showProject();
    m_assignments->clear();
    for (const Assignment& assignment : m_session.assignments())
        m_assignments->addItem(assignment.title, assignment.key);
    m_assignments->addItem(tr("New assignment…"), 0);
    m_assignments->setCurrentIndex(m_assignments->findData(m_session.assignment().key));
    m_assignments->setToolTip(plainTip(m_session.assignment().title));
}

} // namespace traitmark
