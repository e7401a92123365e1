#include "ui/rounds/adjudication_view.h"

#include "core/store/essays.h"
#include "ui/session/session.h"
#include "ui/shared/direction.h"
#include "ui/shared/dotted.h"
#include "ui/shared/empty_state.h"
#include "ui/shared/essay_view.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedLayout>
#include <QWheelEvent>
#include <ranges>

namespace traitmark {
namespace {

/// Scrolling past a ruling must not change it.
class RulingBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QString captionOf(const Referral& referral)
{
    QStringList states;
    for (const Code code : referral.codes | std::views::values)
        states << describe(code);
    states.removeDuplicates();
    if (referral.awaitsRuling())
        states << AdjudicationView::tr("Needs a ruling");
    else if (!referral.awaitsLead())
        states = {AdjudicationView::tr("Settled")};
    // The lead rules blind too, since an id is often a name.
    return AdjudicationView::tr("Essay %L1").arg(referral.essay) + '\n' + dotted(states);
}

QWidget* inCard(QWidget* widget)
{
    auto* layout = new QVBoxLayout;
    layout->addWidget(widget);
    return makeCard(layout);
}

} // namespace

AdjudicationView::AdjudicationView(Session& session)
    : m_session(session), m_stack(new QStackedLayout(this)),
      m_list(named(new QListWidget, "referrals", tr("Essays to adjudicate"))),
      m_essay(new EssayView), m_grid(new QGridLayout), m_remarks(new QVBoxLayout)
{
    auto* empty = new EmptyState;
    empty->setContent({"rounds", tr("Nothing to adjudicate"),
                       tr("An essay comes here when its ratings are too far apart, or when a "
                          "rater gives it a code.")});
    m_list->setFixedWidth(fontMetrics().height() * 11);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentRowChanged, this, &AdjudicationView::showReferral);

    m_grid->setHorizontalSpacing(gap::medium);
    m_grid->setVerticalSpacing(gap::small);
    auto* side = new QVBoxLayout;
    side->setContentsMargins({});
    side->addLayout(m_grid);
    side->addSpacing(gap::small);
    side->addLayout(m_remarks);
    side->addStretch();
    auto* content = new QWidget;
    auto* layout = new QHBoxLayout(content);
    layout->setContentsMargins(0, gap::medium, 0, 0);
    layout->setSpacing(gap::medium);
    layout->addWidget(m_list);
    layout->addWidget(inCard(m_essay), 1);
    layout->addWidget(inCard(makeScrolled(side)), 1);
    m_stack->addWidget(empty);
    m_stack->addWidget(content);
}

void AdjudicationView::showRound(std::shared_ptr<const RoundStatus> status)
{
    const int row = m_list->currentRow();
    const qint64 shown = row < 0 ? 0 : m_status->referrals[row].essay;
    m_status = std::move(status);
    const std::vector<Referral>& referrals = m_status->referrals;
    m_stack->setCurrentIndex(referrals.empty() ? 0 : 1);
    auto current = std::ranges::find(referrals, shown, &Referral::essay);
    const bool same = current != referrals.end();
    if (!same)
        current = std::ranges::find_if(referrals, &Referral::awaitsLead);
    {
        const QSignalBlocker quiet(m_list);
        const int scrolled = m_list->verticalScrollBar()->value();
        const auto captions =
            referrals | std::views::transform(captionOf) | std::ranges::to<QStringList>();
        m_list->clear();
        m_list->addItems(captions);
        m_list->verticalScrollBar()->setValue(scrolled);
        m_list->setCurrentRow(current == referrals.end() ? 0 : current - referrals.begin());
    }
    // The last ruling may come back from the file while the lead is choosing the next.
    if (!same || !QApplication::activePopupWidget())
        showReferral();
}

void AdjudicationView::showReferral()
{
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = focused && isAncestorOf(focused) ? focused->objectName() : "";
    clearLayout(m_grid);
    clearLayout(m_remarks);
    if (m_list->currentRow() < 0)
        return;
    const Referral& referral = m_status->referrals[m_list->currentRow()];
    m_session.read(
        this, [essay = referral.essay](Project& p) { return blindText(loadEssay(p, essay)); },
        [this](const QString& text) { m_essay->setEssay(text); });
    addRatings(referral);
    addRemarks(referral);
    for (const QLayout* layout : std::array<QLayout*, 2>{m_grid, m_remarks}) {
        for (int i = 0; i < layout->count() && !focusedName.isEmpty(); ++i) {
            if (QWidget* widget = layout->itemAt(i)->widget(); widget->objectName() == focusedName)
                widget->setFocus();
        }
    }
}

void AdjudicationView::addRatings(const Referral& referral)
{
    std::map<qint64, Marks> byRater;
    for (const Rating& rating : m_status->round.ratings) {
        if (rating.essay == referral.essay && !rating.adjudicates)
            byRater[rating.rater][rating.trait] = *rating.level;
    }
    int row = 0;
    int column = 0;
    for (const qint64 rater : byRater | std::views::keys)
        m_grid->addWidget(makeLabel(m_status->round.raterNames.at(rater), TextStyle::Muted), row,
                          ++column);
    m_grid->addWidget(makeLine(tr("Your ruling"), TextStyle::Muted), row, ++column);
    for (const Trait& trait : m_status->round.rubric.traits) {
        const auto style =
            referral.disputedTraits.contains(trait.name) ? TextStyle::Strong : TextStyle::Muted;
        column = 0;
        m_grid->addWidget(makeLabel(traitTitle(trait.name), style), ++row, column);
        for (const Marks& marks : byRater | std::views::values) {
            const auto mark = marks.find(trait.name);
            m_grid->addWidget(makeLine(mark == marks.end() ? "–" : numberText(mark->second), style),
                              row, ++column);
        }
        m_grid->addWidget(makeRuling(referral, trait), row, ++column);
    }
}

void AdjudicationView::addRemarks(const Referral& referral)
{
    for (const Task& task : m_status->round.tasks) {
        if (task.essay != referral.essay || (task.code == Code::None && task.comment.isEmpty()))
            continue;
        QStringList said{describe(task.code), embedded(task.comment)};
        said.removeAll(QString());
        QLabel* remark = makeLabel(
            tr("%1: %2").arg(embedded(m_status->round.raterNames.at(task.rater)), said.join(". ")),
            task.code == Code::Urgent ? TextStyle::Warning : TextStyle::Body);
        remark->setObjectName("remark");
        m_remarks->addWidget(remark);
    }
    const qint64 essay = referral.essay;
    if (!referral.codes.empty()) {
        auto* handled = new QCheckBox(tr("I have dealt with this"));
        handled->setObjectName("codesHandled");
        handled->setChecked(referral.codesHandled);
        connect(handled, &QCheckBox::clicked, this, [this, essay](bool checked) {
            m_session.write(this, [=, round = m_status->round.key](Project& project) {
                setCodesHandled(project, round, essay, checked);
            });
        });
        m_remarks->addWidget(handled);
    }
    const auto reveal = [this, essay] { m_session.showEssay(essay); };
    m_remarks->addWidget(
        makeButton(tr("See whose essay this is"), "reveal", reveal, ButtonStyle::Quiet), 0,
        Qt::AlignLeading);
}

QWidget* AdjudicationView::makeRuling(const Referral& referral, const Trait& trait)
{
    auto* ruling = new RulingBox;
    ruling->setObjectName("ruling " + trait.name);
    ruling->setEnabled(m_status->round.isOpen());
    ruling->setAccessibleName(tr("Your ruling on %1").arg(trait.name));
    ruling->addItem(referral.disputedTraits.contains(trait.name) ? tr("Choose…") : "–");
    for (const double level : trait.scale.levels()) {
        ruling->addItem(numberText(level), level);
        if (const auto text = trait.levels.find(level); text != trait.levels.end()) {
            ruling->setItemData(ruling->count() - 1, plainTip(text->second.description),
                                Qt::ToolTipRole);
        }
    }
    if (const auto given = referral.adjudicated.find(trait.name);
        given != referral.adjudicated.end())
        ruling->setCurrentIndex(ruling->findData(given->second));
    connect(ruling, &QComboBox::activated, this,
            [this, ruling, essay = referral.essay, name = trait.name](int index) {
                const auto level =
                    index == 0 ? std::nullopt : std::optional(ruling->currentData().toDouble());
                m_session.write(this, [=, round = m_status->round.key](Project& project) {
                    adjudicate(project, round, essay, name, level);
                });
            });
    return ruling;
}

} // namespace traitmark
