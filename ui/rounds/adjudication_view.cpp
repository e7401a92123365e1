#include "ui/rounds/adjudication_view.h"

#include "ui/session/session.h"
#include "ui/shared/empty_state.h"
#include "ui/shared/essay_view.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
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
      m_essay(new EssayView), m_grid(new QGridLayout)
{
    auto* empty = new EmptyState;
    empty->setContent({"rounds", tr("Nothing to adjudicate"),
                       tr("An essay comes here when its ratings are too far apart, or when a "
                          "rater gives it a code.")});
    m_list->setFixedWidth(170);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListWidget::currentRowChanged, this, &AdjudicationView::showReferral);

    m_grid->setHorizontalSpacing(gap::medium);
    m_grid->setVerticalSpacing(gap::small);
    auto* side = new QVBoxLayout;
    side->setContentsMargins({});
    side->addLayout(m_grid);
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

void AdjudicationView::showRound(std::shared_ptr<const Round> round,
                                 std::vector<Referral> referrals)
{
    const int row = m_list->currentRow();
    const qint64 shown = row < 0 ? 0 : m_referrals[row].essay;
    m_round = std::move(round);
    m_referrals = std::move(referrals);
    m_stack->setCurrentIndex(m_referrals.empty() ? 0 : 1);
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Referral& referral : m_referrals)
            m_list->addItem(captionOf(referral));
        const auto same = std::ranges::find(m_referrals, shown, &Referral::essay);
        m_list->setCurrentRow(same == m_referrals.end() ? 0 : same - m_referrals.begin());
    }
    showReferral();
}

QString AdjudicationView::captionOf(const Referral& referral) const
{
    QStringList states;
    for (const Code code : referral.codes | std::views::values)
        states << describe(code);
    if (referral.awaitsRuling())
        states << tr("Waiting for you");
    else if (!referral.adjudicated.empty())
        states << tr("Settled");
    states.removeDuplicates();
    // The lead rules blind too, since an id is often a name.
    return tr("Essay %1").arg(referral.essay) + '\n' + states.join(", ");
}

void AdjudicationView::showReferral()
{
    const QWidget* focused = QApplication::focusWidget();
    const QString focusedName = focused && isAncestorOf(focused) ? focused->objectName() : "";
    clearLayout(m_grid);
    if (m_list->currentRow() < 0)
        return;
    const Referral& referral = m_referrals[m_list->currentRow()];
    m_session.read(
        this, [essay = referral.essay](Project& project) { return blindText(project, essay); },
        [this](const QString& text) { m_essay->setEssay(text); });
    addRatings(referral);
    for (int i = 0; i < m_grid->count() && !focusedName.isEmpty(); ++i) {
        if (QWidget* widget = m_grid->itemAt(i)->widget(); widget->objectName() == focusedName)
            widget->setFocus();
    }
}

void AdjudicationView::addRatings(const Referral& referral)
{
    std::map<qint64, Marks> byRater;
    for (const Rating& rating : m_round->ratings) {
        if (rating.essay == referral.essay && !rating.adjudicates)
            byRater[rating.rater][rating.trait] = *rating.level;
    }
    int row = 0;
    int column = 0;
    for (const qint64 rater : byRater | std::views::keys)
        m_grid->addWidget(makeLabel(m_round->raterNames.at(rater), TextStyle::Muted), row,
                          ++column);
    m_grid->addWidget(makeLine(tr("Your ruling"), TextStyle::Muted), row, ++column);
    const int columns = column + 1;
    for (const Trait& trait : m_round->rubric.traits) {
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
    for (const Task& task : m_round->tasks) {
        QStringList said{describe(task.code), task.comment};
        said.removeAll(QString());
        if (task.essay != referral.essay || said.isEmpty())
            continue;
        QLabel* remark =
            makeLabel(m_round->raterNames.at(task.rater) + ": " + said.join(". "),
                      task.code == Code::Urgent ? TextStyle::Warning : TextStyle::Body);
        remark->setObjectName("remark");
        m_grid->addWidget(remark, ++row, 0, 1, columns);
    }
    const auto reveal = [this, essay = referral.essay] { m_session.showEssay(essay); };
    m_grid->addWidget(
        makeButton(tr("See whose essay this is"), "reveal", reveal, ButtonStyle::Quiet), ++row, 0,
        1, columns, Qt::AlignLeft);
}

QWidget* AdjudicationView::makeRuling(const Referral& referral, const Trait& trait)
{
    auto* ruling = new RulingBox;
    ruling->setObjectName("ruling " + trait.name);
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
                m_session.write(this, [=, round = m_round->key](Project& project) {
                    adjudicate(project, round, essay, name, level);
                });
            });
    return ruling;
}

} // namespace traitmark
