#include "ui/agreement/study_view.h"

#include "core/analysis/report.h"
#include "core/analysis/verdict.h"
#include "ui/agreement/report_view.h"
#include "ui/agreement/study_charts.h"
#include "ui/charts/chart.h"
#include "ui/shared/empty_state.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

namespace traitmark {
namespace {

enum Tab { Overview, Scores, Statistics, Prompts, Raters, Fairness };

template <class Layout>
Layout* spaced()
{
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(12);
    return layout;
}

QWidget* holding(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void addTable(QBoxLayout* to, const ReportTable& table, const char* name)
{
    if (table.rows.empty())
        return;
    to->addWidget(makeReportView(table, name));
    if (!table.note.isEmpty())
        to->addWidget(makeLabel(table.note, TextStyle::Caption));
}

QWidget* scrolled(QBoxLayout* layout)
{
    layout->addStretch();
    return makeScrolled(layout);
}

QWidget* explaining(const EmptyState::Content& content)
{
    auto* empty = new EmptyState;
    empty->setContent(content);
    return empty;
}

} // namespace

StudyView::StudyView(Activity& activity) : m_activity(activity)
{
    for (const QString& title : {tr("Overview"), tr("Scores"), tr("Statistics"), tr("Prompts"),
                                 tr("Raters"), tr("Fairness")}) {
        auto* layout = new QVBoxLayout;
        layout->setContentsMargins(0, 12, 0, 0);
        addTab(holding(layout), title);
    }
    connect(this, &QTabWidget::currentChanged, this, &StudyView::fillCurrentTab);
}

void StudyView::setStudy(std::shared_ptr<const Study> study, std::size_t trait)
{
    if (study == m_study && m_trait == &study->traits[trait])
        return;
    clearStudy();
    m_study = std::move(study);
    m_trait = &m_study->traits[trait];
    setTabVisible(Prompts, m_study->evidence->prompts.size() > 1);
    fillCurrentTab();
}

void StudyView::clearStudy()
{
    m_study.reset();
    for (int tab = 0; tab < count(); ++tab)
        clearLayout(widget(tab)->layout());
}

bool StudyView::showsOneTrait() const
{
    return currentIndex() != Overview;
}

void StudyView::fillCurrentTab()
{
    QLayout* layout = currentWidget()->layout();
    if (!m_study || layout->count() > 0)
        return;
    switch (static_cast<Tab>(currentIndex())) {
    case Overview:
        return layout->addWidget(overview());
    case Scores:
        return layout->addWidget(scores());
    case Statistics:
        return layout->addWidget(statistics());
    case Prompts:
        return layout->addWidget(prompts());
    case Raters:
        return layout->addWidget(raters());
    case Fairness:
        return layout->addWidget(fairness());
    }
}

void StudyView::addChart(QBoxLayout* to, Chart* chart, const char* name, int stretch) const
{
    if (!chart)
        return;
    chart->setObjectName(name);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(chart->accessibleName(), TextStyle::Strong), 1);
    heading->addWidget(makeButton(
        tr("Save…"), "saveChart", [save = chart->offerSaving(m_activity)] { save->trigger(); },
        ButtonStyle::Quiet));
    auto* layout = new QVBoxLayout;
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(chart, 1);
    to->addWidget(makeCard(layout), stretch);
    layout->setContentsMargins(gap::medium, gap::small, gap::small, gap::small);
}

QWidget* StudyView::overview() const
{
    auto* verdicts = spaced<QVBoxLayout>();
    for (const TraitStudy& trait : m_study->traits) {
        const TraitVerdict verdict = verdictOn(*m_study, trait);
        const bool fails = verdict.outcome == TraitVerdict::Outcome::Fails;
        const bool waits = verdict.outcome == TraitVerdict::Outcome::Waits;
        auto* heading = new QHBoxLayout;
        heading->addWidget(makeLabel(traitTitle(trait.name), TextStyle::Strong), 1);
        heading->addWidget(named(makeLine(verdict.headline(), fails   ? TextStyle::Badge
                                                              : waits ? TextStyle::Muted
                                                                      : TextStyle::Strong),
                                 "verdict", verdict.headline()));
        auto* entry = new QVBoxLayout;
        entry->setSpacing(2);
        entry->addLayout(heading);
        entry->addWidget(makeLabel(verdict.reasons, TextStyle::Muted));
        verdicts->addLayout(entry);
    }
    verdicts->addStretch();
    verdicts->addWidget(makeRule());
    verdicts->addWidget(makeLabel(verdictTable(*m_study).note, TextStyle::Caption));

    auto* row = spaced<QHBoxLayout>();
    addChart(row, traitQwkChart(*m_study), "traitQwk", 4);
    row->addWidget(makeCard(verdicts), 3);
    return makeScrolled(row);
}

QWidget* StudyView::scores()
{
    if (m_trait->essays.empty()) {
        return explaining({"agreement", tr("Nothing to compare"),
                           tr("No essay has both of these scores for this trait.")});
    }
    auto* list = new QVBoxLayout;
    const auto listCell = [this, list](std::size_t reference, std::size_t other) {
        const std::vector<double>& levels = m_trait->scale.levels();
        listEssays(list,
                   tr("%1 at %2, %3 at %4")
                       .arg(m_study->reference().label(), numberText(levels[reference]),
                            m_study->other().label(), numberText(levels[other])),
                   m_trait->essaysAt(reference, other));
    };
    listEssays(list, tr("Largest disagreements first"), m_trait->essays);

    auto* charts = spaced<QVBoxLayout>();
    addChart(charts, confusionChart(*m_study, *m_trait, listCell), "confusion", 5);
    addChart(charts, distributionChart(*m_study, *m_trait), "distribution", 3);
    auto* row = spaced<QHBoxLayout>();
    row->addLayout(charts, 1);
    row->addWidget(holding(list), 1);
    list->setContentsMargins({});
    return holding(row);
}

void StudyView::listEssays(QBoxLayout* layout, const QString& title,
                           std::vector<ComparedEssay> essays)
{
    clearLayout(layout);
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(title, TextStyle::Strong), 1);
    if (essays.size() < m_trait->essays.size()) {
        const auto listAll = [this] {
            clearLayout(currentWidget()->layout());
            fillCurrentTab();
        };
        heading->addWidget(makeButton(tr("List all"), "listAll", listAll, ButtonStyle::Quiet));
    }
    layout->addLayout(heading);
    LongTable table{title, essayTable(*m_study, {}).header, essays.size(),
                    [study = m_study, essays](std::size_t row) {
                        return essayTable(*study, {&essays[row], 1}).rows.front();
                    }};
    const auto open = [this, essays = std::move(essays)](std::size_t row) {
        Q_EMIT essayChosen(essays[row].essay);
    };
    layout->addWidget(makeReportView(std::move(table), "comparedEssays", open), 1);
    layout->addWidget(makeLabel(tr("Click a square to list its essays, and an essay to read it."),
                                TextStyle::Caption));
}

QWidget* StudyView::statistics() const
{
    auto* column = spaced<QVBoxLayout>();
    addTable(column, statisticsTable(*m_study, *m_trait), "statistics");
    addTable(column, scoresTable(*m_study, *m_trait), "summaries");
    return scrolled(column);
}

QWidget* StudyView::prompts() const
{
    if (m_trait->prompts.empty()) {
        return explaining({"agreement", tr("One prompt only"),
                           tr("No other assignment has scores for this trait on this scale.")});
    }
    auto* column = spaced<QVBoxLayout>();
    addChart(column, promptQwkChart(*m_study, *m_trait), "promptQwk");
    addTable(column, promptTable(*m_study, *m_trait), "prompts");
    return scrolled(column);
}

QWidget* StudyView::raters() const
{
    if (m_trait->raters.pairs.empty()) {
        return explaining({"rounds", tr("No essay has been rated twice"),
                           tr("Raters can only be compared on essays that they share. A rating "
                              "round plans that overlap.")});
    }
    auto* column = spaced<QVBoxLayout>();
    const QString alpha = tr("Krippendorff's alpha over all raters: %1")
                              .arg(textOf(FigureCell{m_trait->alpha, 3, true}));
    column->addWidget(named(makeLabel(alpha, TextStyle::Strong), "alpha", alpha));
    auto* row = spaced<QHBoxLayout>();
    addChart(row, raterMatrixChart(*m_study, *m_trait), "raterMatrix");
    addChart(row, severityChart(*m_study, *m_trait), "severity");
    column->addLayout(row, 1);
    addChart(column, driftChart(*m_study, *m_trait), "drift");
    addTable(column, raterTable(*m_study, *m_trait), "raters");
    return scrolled(column);
}

QWidget* StudyView::fairness()
{
    if (m_trait->groups.empty()) {
        return explaining(
            {"agreement", tr("Choose the groups to compare"),
             tr("Under Groups, choose a column of the essays' table. Or add a roster: "
                "a table of student ids with columns such as grade or first language."),
             tr("Add a roster…"), [this] { Q_EMIT rosterWanted(); }});
    }
    auto* column = spaced<QVBoxLayout>();
    addChart(column, fairnessChart(*m_study, *m_trait), "fairness");
    addTable(column, groupTable(*m_study, *m_trait), "groups");
    return scrolled(column);
}

} // namespace traitmark
