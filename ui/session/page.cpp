#include "ui/session/page.h"

#include "ui/session/scoring.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QStackedLayout>

namespace traitmark {

Page::Page(Session& session, const QString& title)
    : m_session(session), m_subtitle(makeLabel({}, TextStyle::Muted)), m_actions(new QWidget),
      m_stack(new QStackedLayout), m_empty(new EmptyState), m_content(new QWidget)
{
    setAccessibleName(title);
    m_subtitle->setObjectName("subtitle");
    auto* actions = new QHBoxLayout(m_actions);
    actions->setContentsMargins({});
    actions->setSpacing(gap::small);

    auto* top = new QHBoxLayout;
    top->addWidget(makeLine(title, TextStyle::Title), 1);
    top->addWidget(m_actions);
    auto* header = new QVBoxLayout;
    header->setSpacing(0);
    header->addLayout(top);
    header->addWidget(m_subtitle);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap::page, 12, gap::page, gap::medium);
    layout->setSpacing(10);
    layout->addLayout(header);
    layout->addLayout(m_stack, 1);
    m_stack->addWidget(m_content);
    m_stack->addWidget(m_empty);

    connect(&session, &Session::changed, this, &Page::invalidate);
    connect(&session.scoring(), &Scoring::changed, this, &Page::invalidate);
}

void Page::showEssay(qint64 /*essay*/) {}

void Page::invalidate()
{
    if (!std::exchange(m_stale, true))
        QMetaObject::invokeMethod(this, &Page::refreshIfStale, Qt::QueuedConnection);
}

void Page::refreshIfStale()
{
    if (isVisible() && std::exchange(m_stale, false))
        m_session.activity().attempt([this] { refresh(); });
}

void Page::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refreshIfStale();
}

void Page::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        invalidate();
    QWidget::changeEvent(event);
}

void Page::setSubtitle(const QString& text)
{
    m_subtitle->setText(text);
}

void Page::addToHeader(QWidget* widget)
{
    m_actions->layout()->addWidget(widget);
}

void Page::setContent(QLayout* layout)
{
    layout->setContentsMargins({});
    m_content->setLayout(layout);
}

void Page::showContent()
{
    m_actions->show();
    m_stack->setCurrentWidget(m_content);
}

void Page::showEmpty(const EmptyState::Content& content)
{
    m_actions->hide();
    m_empty->setContent(content);
    m_stack->setCurrentWidget(m_empty);
}

bool Page::showIfNoEssays(const QString& icon)
{
    if (!m_session.essays().empty())
        return false;
    setSubtitle({});
    showEmpty({icon, tr("No essays yet"),
               tr("Add a folder of essays, a download from your learning platform or a table, or "
                  "drop one on this window."),
               tr("Add essays…"), [this] { m_session.askForEssays(); }});
    return true;
}

} // namespace traitmark
