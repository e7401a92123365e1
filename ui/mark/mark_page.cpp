#include "ui/mark/mark_page.h"

#include "core/workflow/review_queue.h"
#include "ui/essays/score_text.h"
#include "ui/mark/fit_text.h"
#include "ui/marking/marking_widget.h"
#include "ui/session/essay_name.h"
#include "ui/session/scoring.h"
#include "ui/shared/labels.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShowEvent>
#include <algorithm>

namespace traitmark {

MarkPage::MarkPage(Session& session)
    : Page(session, tr("Mark")), m_marking(new MarkingWidget),
      m_previous(makeButton(tr("Previous"), "previousEssay", [this] { previous(); })),
      m_next(makeButton({}, "nextEssay", [this] { next(); })),
      m_progress(named(new QProgressBar, "marksSoFar", tr("Essays marked"))),
      m_count(makeLine({}, TextStyle::Strong)), m_last(new ElidedLabel("caption"))
{
    m_count->setObjectName("markCount");
    m_last->setObjectName("lastMarked");
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(90);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_count, m_previous, m_next})
        addToHeader(widget);
    m_count->setContentsMargins(0, 0, gap::small, 0);
    const QString left = QKeySequence(Qt::Key_Left).toString(QKeySequence::NativeText);
    const QString right = QKeySequence(Qt::Key_Right).toString(QKeySequence::NativeText);
    m_previous->setToolTip(tr("The essay before (%1)").arg(isRightToLeft() ? right : left));
    m_next->setToolTip(tr("The next essay (%1)").arg(isRightToLeft() ? left : right));

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_last, 1);
    footer->addWidget(makeLine(tr("Type a level     ↑ ↓ trait     ← → essay     Space scrolls"),
                               TextStyle::Caption));
    auto* layout = new QVBoxLayout;
    layout->setSpacing(gap::small);
    layout->addWidget(m_marking, 1);
    layout->addLayout(footer);
    setContent(layout);
    setFocusProxy(m_marking);

    connect(m_marking, &MarkingWidget::levelChosen, this,
            [this, &session](const QString& trait, std::optional<double> level) {
                session.setMark(m_shown, trait, level);
            });
    connect(m_marking, &MarkingWidget::commentEdited, this,
            [this, &session](const QString& comment) { session.setComment(m_shown, comment); });
    connect(m_marking, &MarkingWidget::completed, this, [this] {
        m_lastMarked = m_shown;
        next();
    });
    connect(m_marking, &MarkingWidget::nextWanted, this, &MarkPage::next);
    connect(m_marking, &MarkingWidget::previousWanted, this, &MarkPage::previous);
    connect(&session, &Session::closing, m_marking, &MarkingWidget::flushComment);
    connect(&session, &Session::marked, this, &MarkPage::followMark);
}

/// Shows what an undo or a redo has just changed.
void MarkPage::followMark(qint64 essay, const QString& trait)
{
    if (essay != m_wanted) {
        visit(essay);
        m_wantedTrait = trait;
    } else if (const EssayRow* row = session().find(essay); row && essay == m_shown) {
        m_marking->setMarks(row->marks);
        m_marking->setCurrentTrait(trait);
    }
}

void MarkPage::refresh()
{
    if (showIfNoEssays("mark"))
        return;
    session().scoring().prepare();
    m_marking->setTask(session().assignment().prompt, session().assignment().rubric);
    showStanding();
    if (!session().find(m_wanted))
        return offerNext();
    if (const EssayRow* row = session().find(m_shown)) {
        m_marking->setMarks(row->marks);
        showNotes(*row);
    }
}

void MarkPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    // A resubmission may have changed the text meanwhile.
    if (!event->spontaneous() && m_wanted == m_shown && session().find(m_shown))
        open(m_shown);
}

void MarkPage::offerNext()
{
    const qint64 essay = proposal();
    if (essay == 0) {
        showEmpty({"done", tr("You have marked every essay"),
                   tr("To change a mark, choose the essay on the Essays page and press Mark."),
                   tr("Hand back"), [this] { session().showPage(PageId::HandBack); }});
    } else if (session().scoring().running() && !session().scoring().readings()) {
        showEmpty({"mark", tr("Choosing the essays most worth marking"),
                   tr("This is done as soon as every essay has been read."),
                   tr("Start with the first essay"), [this, essay] { visit(essay); }});
    } else {
        visit(essay);
    }
}

qint64 MarkPage::proposal()
{
    const auto wanted = [this](qint64 key) {
        const EssayRow* row = session().find(key);
        return row && !m_skipped.contains(key) && !fullyMarked(session().assignment().rubric, *row);
    };
    const std::vector<qint64>& best = session().scoring().fit().worthMarking;
    if (const auto found = std::ranges::find_if(best, wanted); found != best.end())
        return *found;
    const auto& rows = session().essays();
    if (const auto found = std::ranges::find_if(rows, wanted, &EssayRow::key); found != rows.end())
        return found->key;
    return std::exchange(m_skipped, {}).empty() ? 0 : proposal();
}

void MarkPage::showEssay(qint64 essay)
{
    visit(essay);
}

void MarkPage::visit(qint64 essay)
{
    m_trail.resize(std::min(m_trail.size(), m_place + 1));
    std::erase(m_trail, essay);
    m_place = m_trail.size();
    m_trail.push_back(essay);
    open(essay);
}

void MarkPage::next()
{
    m_skipped.insert(m_shown);
    if (m_place + 1 < m_trail.size())
        return open(m_trail[++m_place]);
    m_marking->flushComment();
    m_wanted = 0;
    offerNext();
}

void MarkPage::previous()
{
    if (m_place > 0)
        open(m_trail[--m_place]);
}

void MarkPage::open(qint64 essay)
{
    m_marking->flushComment();
    m_wanted = essay;
    m_wantedTrait.clear();
    if (!session().find(essay))
        return invalidate();
    m_marking->awaitEssay();
    session().readText(this, essay, [this, essay](const QString& text) {
        const EssayRow* row = session().find(essay);
        if (essay != m_wanted || !row)
            return;
        m_shown = essay;
        showContent();
        m_marking->setEssay(essayName(*row), text, row->marks, row->comment);
        m_marking->setCurrentTrait(m_wantedTrait);
        invalidate();
    });
}

void MarkPage::showStanding()
{
    const Rubric& rubric = session().assignment().rubric;
    const auto& rows = session().essays();
    const auto isMarked = [&](const EssayRow& row) { return fullyMarked(rubric, row); };
    const auto marked = static_cast<int>(std::ranges::count_if(rows, isMarked));
    const int goal = std::min<int>(marksToSettle, static_cast<int>(rows.size()));
    m_progress->setRange(0, goal);
    m_progress->setValue(std::min(marked, goal));
    m_count->setText(marked < goal ? tr("%L1 of %L2 marked").arg(marked).arg(goal)
                                   : tr("%Ln marked", nullptr, marked));

    const ClassFit& fit = session().scoring().fit();
    const bool fitted =
        !fit.traits.empty() && std::ranges::all_of(fit.traits, [](const auto& trait) {
            return trait.second.scored && !trait.second.provisional;
        });
    // Half way through an essay, a change in the count would give away the model's levels.
    const EssayRow* shown = session().find(m_shown);
    if (!shown || shown->marks.empty() || isMarked(*shown))
        m_match = matchSentence(rubric, fit);
    setSubtitle(m_match.isEmpty()
                    ? tr("Mark ten essays, and the rest of the class is scored to your standard.")
                    : m_match);
    if (!fit.traits.empty() && !std::exchange(m_fitted, fitted).value_or(true) && fitted) {
        session().activity().tell({Tone::Done,
                                   tr("The class is now scored to your standard. You can stop "
                                      "here, or mark more to bring it closer."),
                                   tr("See the class"),
                                   [&shared = session()] { shared.showPage(PageId::Essays); }});
    }

    const EssayRow* last = session().find(m_lastMarked);
    m_last->setText(last && isMarked(*last) ? comparison(rubric, *last) : QString());
    m_previous->setEnabled(m_place > 0);
}

void MarkPage::showNotes(const EssayRow& row)
{
    const Rubric& rubric = session().assignment().rubric;
    const bool revealed = fullyMarked(rubric, row);
    m_next->setText(revealed ? tr("Next") : tr("Skip"));
    const auto& fits = session().scoring().fit().traits;
    for (const Trait& trait : rubric.traits) {
        QStringList note;
        if (row.marksOutdated && row.marks.contains(trait.name))
            note.append(tr("This mark may be for the earlier draft. Type it again to keep it."));
        if (const Score* score = modelScore(row, trait); score && revealed)
            note.append(tr("Traitmark gave %1.").arg(numberText(score->level)));
        if (revealed && fits.contains(trait.name))
            note.append(traitSentence(fits.at(trait.name)));
        m_marking->setNote(trait.name, note.join(' '));
    }
}

} // namespace traitmark
