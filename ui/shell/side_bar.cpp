#include "ui/shell/side_bar.h"

#include "core/store/project_thread.h"
#include "ui/shared/direction.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"
#include "ui/shell/pages.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDir>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QStylePainter>
#include <QVBoxLayout>
#include <algorithm>
#include <ranges>

namespace traitmark {

namespace {

/// Shortens a long title with an ellipsis, where Qt would cut it off.
class TitleBox : public QComboBox {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option,
                                                    QStyle::SC_ComboBoxEditField, this);
        option.currentText =
            embedded(fontMetrics().elidedText(currentText(), Qt::ElideRight, field.width()));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

QLabel* groupLabel(const QString& text)
{
    QLabel* label = makeLabel(text, TextStyle::Caption);
    label->setContentsMargins(gap::small, gap::medium, gap::small, 4);
    return label;
}

} // namespace

SideBar::SideBar(Session& session)
    : m_session(session), m_project(groupLabel({})),
      m_assignments(named(new TitleBox, "assignments", tr("Assignment")))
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
        auto* button = makeButton({}, "", [&session, id = entry.id] { session.showPage(id); });
        button->setObjectName(QString(entry.name) + "Page");
        button->setAccessibleName(entry.title);
        button->setIcon(themedIcon(entry.name));
        button->setCheckable(true);
        setRole(button, "page");
        m_pages[entry.id] = button;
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
    for (const auto& [id, button] : m_pages)
        button->setChecked(id == page);
}

bool SideBar::event(QEvent* event)
{
    if (event->type() == QEvent::Polish || event->type() == QEvent::FontChange)
        fitWindow();
    return QFrame::event(event);
}

void SideBar::fitWindow()
{
    const int line = fontMetrics().height();
    const bool narrow = window()->width() < 54 * line;
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    int widest = line * 11 / 2;
    for (QPushButton* button : m_pages | std::views::values) {
        const QString title = button->accessibleName();
        button->setText(narrow ? QString() : "  " + title);
        button->setToolTip(narrow ? title : QString());
        button->setIconSize({line + 1, line + 1});
        widest = std::max(widest, QFontMetrics(bold).horizontalAdvance(title));
    }
    for (QLabel* label : findChildren<QLabel*>(Qt::FindDirectChildrenOnly))
        label->setHidden(narrow);
    m_assignments->setHidden(narrow);
    setFixedWidth(narrow ? line + 47 : widest + 2 * line + 52);
    m_assignments->view()->setMinimumWidth(16 * line);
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
