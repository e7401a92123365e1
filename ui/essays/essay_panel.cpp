#include "ui/essays/essay_panel.h"

#include "core/workflow/review_queue.h"
#include "ui/essays/explanation.h"
#include "ui/essays/score_bar.h"
#include "ui/essays/score_text.h"
#include "ui/session/essay_name.h"
#include "ui/shared/direction.h"
#include "ui/shared/dotted.h"
#include "ui/shared/essay_view.h"
#include "ui/shared/labels.h"
#include "ui/shared/text_field.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <algorithm>

namespace traitmark {

EssayPanel::EssayPanel(Session& session)
    : m_session(session), m_content(new QWidget), m_name(new ElidedLabel("heading")),
      m_detail(new ElidedLabel("caption")),
      m_provisional(makeLabel(tr("Provisional"), TextStyle::Badge)),
      m_accept(makeButton(
          {}, "acceptEssay", [this] { toggleAcceptance(); }, ButtonStyle::Quiet)),
      m_cautions(new Banner(Banner::Closing::Never)), m_barLayout(new QVBoxLayout),
      m_tabs(new QTabWidget), m_text(new EssayView), m_explanation(new Explanation(session)),
      m_comment(
          named(new TextField(0, std::chrono::milliseconds(400)), "essayComment", tr("Comment")))
{
    setRole(this, "card");
    m_name->setObjectName("essayName");
    m_provisional->setObjectName("provisional");
    m_provisional->setToolTip(tr("Not yet fitted to your own marks"));
    m_cautions->setObjectName("cautions");
    named(m_tabs, "essayTabs", tr("The essay and its explanation"));
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab(m_text, tr("Essay"));
    m_tabs->addTab(m_explanation, tr("Why this score"));
    m_tabs->addTab(m_comment, tr("Comment"));
    m_comment->setPlaceholderText(tr("What you write here goes on the student’s PDF."));

    m_barLayout->setContentsMargins({});
    m_barLayout->setSpacing(0);

    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(heading());
    column->addWidget(m_cautions);
    // A rubric may have more traits than fit.
    m_barArea = makeScrolled(m_barLayout);
    column->addWidget(m_barArea);
    column->addWidget(m_tabs, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap::medium, 10, gap::medium, gap::small);
    layout->addWidget(m_content);

    connect(m_comment, &TextField::edited, this,
            [this](const QString& comment) { m_session.setComment(m_essay, comment); });
    connect(&session, &Session::closing, m_comment, &TextField::flush);
    connect(m_tabs, &QTabWidget::currentChanged, this, &EssayPanel::explain);
    connect(m_explanation, &Explanation::placesWanted, this,
            [this](const std::vector<EssayView::Highlight>& places) {
                m_tabs->setCurrentWidget(m_text);
                m_text->setHighlights(places);
            });
}

QLayout* EssayPanel::heading()
{
    auto* actions = new QHBoxLayout(m_actions);
    actions->setContentsMargins({});
    actions->setSpacing(0);
    actions->addWidget(m_accept);
    actions->addWidget(makeButton(
        tr("Mark"), "markEssay", [this] { m_session.showEssay(m_essay, PageId::Mark); },
        ButtonStyle::Quiet));
    auto* top = new QHBoxLayout;
    top->addWidget(m_name, 1);
    top->addWidget(m_actions);
    auto* details = new QHBoxLayout;
    details->addWidget(m_detail, 1);
    details->addWidget(m_provisional);
    auto* both = new QVBoxLayout;
    both->addLayout(top);
    both->addLayout(details);
    return both;
}

void EssayPanel::makeBars()
{
    const QString chosen = trait() ? trait()->name : QString();
    m_rubric = m_session.assignment().rubric;
    qDeleteAll(std::exchange(m_bars, {}));
    for (const Trait& each : m_rubric.traits) {
        ScoreBar* bar = m_bars.emplace_back(new ScoreBar(each));
        m_barLayout->addWidget(bar);
        bar->setChecked(m_bars.size() == 1 || each.name == chosen);
        connect(bar, &ScoreBar::toggled, this, [this, bar](bool checked) {
            if (!checked)
                return;
            m_barArea->ensureWidgetVisible(bar, 0, 0);
            explain();
            Q_EMIT traitChosen();
        });
    }
}

void EssayPanel::showEssay(qint64 essay)
{
    if (m_rubric != m_session.assignment().rubric)
        makeBars();
    if (essay != m_essay) {
        m_comment->flush();
        m_essay = essay;
        m_text->setEssay({});
    }
    const EssayRow* row = m_session.find(essay);
    m_content->setVisible(row != nullptr);
    if (!row)
        return;

    showHeading(*row);
    m_comment->follow(row->comment);
    if (const QStringList reasons = cautions(*row); reasons.isEmpty())
        m_cautions->hide();
    else
        m_cautions->showNotice({Tone::Warning, reasons.join('\n')});
    for (ScoreBar* bar : m_bars)
        bar->setEssay(*row);
    fitBars();

    // Asked each time, since a resubmission changes the text and keeps the key.
    m_session.readText(this, essay, [this, essay](const QString& text) {
        if (essay != m_essay)
            return;
        m_text->setEssay(text);
        explain();
    });
}

void EssayPanel::showHeading(const EssayRow& row)
{
    m_name->setText(essayName(row));
    // The folders of a platform's download only repeat the student's name.
    const QString file = row.student.name.isEmpty() ? QString() : row.id.section(u'/', -1);
    QStringList details{embedded(row.className), embedded(file)};
    if (!row.scores.model.isEmpty())
        details.prepend(tr("%Ln word(s)", nullptr, row.scores.words));
    m_detail->setText(dotted(details));
    m_provisional->setVisible(hasProvisional(row));
    const bool awaits = awaitsAcceptance(m_rubric, row);
    m_accept->setVisible(awaits || !row.accepted.empty());
    m_accept->setText(awaits ? tr("Accept") : tr("Withdraw"));
    m_accept->setToolTip(awaits ? tr("Accept its scores") : tr("Withdraw acceptance"));
}

/// The bars scroll rather than leave the essay no room.
void EssayPanel::fitBars()
{
    const int most = std::clamp(window()->height() / fontMetrics().height() - 22, 2, 9);
    const int shown = std::min(static_cast<int>(m_bars.size()), most);
    m_barArea->setFixedHeight(m_bars.empty() ? 0 : shown * m_bars[0]->sizeHint().height());
}

void EssayPanel::resizeEvent(QResizeEvent* event)
{
    fitBars();
    QFrame::resizeEvent(event);
}

void EssayPanel::hideActions()
{
    m_actions->hide();
}

void EssayPanel::chooseTrait(const QString& name)
{
    for (ScoreBar* bar : m_bars) {
        if (bar->trait().name == name)
            bar->setChecked(true);
    }
}

const Trait* EssayPanel::trait() const
{
    const auto chosen = std::ranges::find_if(m_bars, &ScoreBar::isChecked);
    return chosen == m_bars.end() ? nullptr : &(*chosen)->trait();
}

void EssayPanel::toggleAcceptance()
{
    if (const EssayRow* row = m_session.find(m_essay); row && awaitsAcceptance(m_rubric, *row))
        m_session.accept({m_essay});
    else
        m_session.withdrawAcceptance({m_essay});
}

void EssayPanel::explain()
{
    if (m_tabs->currentWidget() == m_explanation && trait())
        m_explanation->explain(m_essay, m_text->essay(), *trait());
}

} // namespace traitmark
