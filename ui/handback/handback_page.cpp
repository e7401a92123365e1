#include "ui/handback/handback_page.h"

#include "core/workflow/review_queue.h"
#include "ui/essays/essay_actions.h"
#include "ui/handback/deliveries.h"
#include "ui/handback/points_dialog.h"
#include "ui/handback/term_view.h"
#include "ui/shared/text_table.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QTableView>
#include <algorithm>
#include <set>

namespace traitmark {
namespace {

QFrame* makeStep(const QString& title, QLabel* text, const QList<QPushButton*>& buttons)
{
    auto* row = new QHBoxLayout;
    for (QPushButton* button : buttons)
        row->addWidget(button);
    row->addStretch();
    row->setSpacing(gap::small);
    row->setContentsMargins(0, gap::small / 2, 0, 0);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(gap::small / 2);
    layout->addWidget(makeLine(title, TextStyle::Strong));
    layout->addWidget(text);
    layout->addLayout(row);
    QFrame* card = makeCard(layout);
    layout->setContentsMargins(gap::medium, 10, gap::medium, 12);
    return card;
}

} // namespace

HandBackPage::HandBackPage(Session& session)
    : Page(session, tr("Hand back")), m_model(new TextTable(this)),
      m_table(makeTable("grades", tr("Grades"))),
      m_tabs(named(new QTabWidget, "views", tr("Views"))), m_term(new TermView(session)),
      m_pointsState(makeLabel({}, TextStyle::Muted)), m_acceptState(makeLabel({}, TextStyle::Muted))
{
    m_steps = makeScrolled(makeSteps());
    auto* assignment = new QWidget;
    auto* columns = new QHBoxLayout(assignment);
    columns->setContentsMargins(0, gap::small, 0, 0);
    columns->setSpacing(gap::medium);
    columns->addLayout(makeGrades(), 1);
    columns->addWidget(m_steps);
    m_tabs->addTab(assignment, tr("This assignment"));
    m_tabs->addTab(m_term, tr("Across the term"));
    connect(m_tabs, &QTabWidget::currentChanged, this, &HandBackPage::invalidate);
    auto* layout = new QVBoxLayout;
    layout->addWidget(m_tabs);
    setContent(layout);
    setFocusProxy(m_table);
    showSteps();
}

QLayout* HandBackPage::makeGrades()
{
    m_table->setModel(m_model);
    m_table->horizontalHeader()->setResizeContentsPrecision(100);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setMaximumSectionSize(fontMetrics().averageCharWidth() * 32);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &HandBackPage::showSelection);
    connect(m_table, &QTableView::activated, this, &HandBackPage::read);

    m_acceptSelected = makeButton(tr("Accept selected"), "acceptSelected",
                                  [this] { session().accept(selected(&Line::waiting)); });
    m_withdraw = makeButton(tr("Withdraw acceptance"), "withdraw",
                            [this] { session().withdrawAcceptance(selected(&Line::accepted)); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_acceptSelected);
    buttons->addWidget(m_withdraw);
    buttons->addStretch();
    m_read = makeButton(
        tr("Read the essay"), "readEssay", [this] { read(m_table->currentIndex()); },
        ButtonStyle::Quiet);
    buttons->addWidget(m_read);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(gap::small);
    layout->addWidget(m_table, 1);
    layout->addLayout(buttons);
    return layout;
}

QLayout* HandBackPage::makeSteps()
{
    auto* out = new Deliveries(session(), this);
    m_editPoints = makeButton({}, "editPoints", [this] { editPoints(); });
    m_acceptAll = makeButton(tr("Accept all…"), "acceptAll",
                             [this, actions = new EssayActions(session(), this)] {
                                 std::vector<qint64> keys;
                                 for (const Line& line : *m_lines)
                                     keys.push_back(line.key);
                                 actions->accept(keys);
                             });
    m_deliveries = {
        makeButton(tr("Fill in my export…"), "fillGradebook", [out] { out->fillGradebook(); }),
        makeButton(tr("Spreadsheet…"), "saveGrades", [out] { out->saveGrades(); }),
        makeButton(tr("Student PDFs…"), "saveReports", [out] { out->saveStudentReports(); }),
        makeButton(tr("Class summary…"), "saveSummary", [out] { out->saveSummary(); })};
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(gap::small);
    layout->addWidget(makeStep(tr("1. Confirm the points"), m_pointsState, {m_editPoints}));
    layout->addWidget(makeStep(tr("2. Accept Traitmark’s scores"), m_acceptState, {m_acceptAll}));
    layout->addWidget(makeStep(tr("3. Fill in your gradebook"),
                               makeLabel(tr("Export it from Canvas or Moodle and choose that file. "
                                            "You see every match first."),
                                         TextStyle::Muted),
                               m_deliveries.first(2)));
    layout->addWidget(makeStep(tr("4. Give feedback"),
                               makeLabel(tr("A page for each student, with levels, what they mean "
                                            "and your comment."),
                                         TextStyle::Muted),
                               m_deliveries.last(2)));
    layout->addStretch();
    return layout;
}

void HandBackPage::refresh()
{
    if (showIfNoEssays("handback"))
        return;
    showContent();
    if (m_tabs->currentWidget() == m_term)
        m_term->reload();
    const Assignment& assignment = session().assignment();
    session().read(
        this,
        [assignment](Project& project) {
            return loadPoints(project, assignment.key, assignment.rubric);
        },
        [this, rubric = assignment.rubric](PointsTable points) {
            m_rubric = rubric;
            m_points = std::move(points);
            showGrades();
            showSteps();
        });
}

void HandBackPage::showGrades()
{
    std::set<qint64> inReview;
    for (const ReviewItem& item : reviewQueue(m_rubric, session().essays()))
        inReview.insert(item.essay);
    std::vector<Line> lines;
    for (const EssayRow& essay : session().essays())
        lines.push_back({essay.key, studentName(essay), gradeOf(essay, m_rubric, m_points),
                         awaitsAcceptance(m_rubric, essay), !essay.accepted.empty(),
                         inReview.contains(essay.key)});
    m_lines = std::make_shared<const std::vector<Line>>(std::move(lines));
    using Cell = TextTable::Cell;
    const auto cell = [all = m_lines, possible = m_points.possible](std::size_t row, int column) {
        const Line& line = all->at(row);
        const Grade& grade = line.grade;
        if (column == 0 || column == 2)
            return Cell{column == 0 ? line.name : grade.whose()};
        if (column == 1 && grade.ready())
            return Cell{numberText(*grade.outOf(possible))};
        if (column == 1)
            return Cell{grade.share ? u'(' + numberText(*grade.share * possible) + u')' : QString(),
                        Cell::Muted};
        if (line.inReview && grade.share)
            return Cell{tr("%1; waiting in Review").arg(grade.status()), Cell::Warning};
        return Cell{grade.status(), !grade.share    ? Cell::Warning
                                    : grade.ready() ? Cell::Plain
                                                    : Cell::Muted};
    };
    m_model->show({tr("Student"), tr("Out of %1").arg(numberText(m_points.possible)), tr("Scores"),
                   tr("Status")},
                  m_lines->size(), cell);
    m_table->horizontalHeader()->setSectionResizeMode(m_model->columnCount() - 1,
                                                      QHeaderView::Stretch);
}

void HandBackPage::showSteps()
{
    const auto ready = std::ranges::count_if(*m_lines, &Grade::ready, &Line::grade);
    const auto waiting = std::ranges::count_if(*m_lines, &Line::waiting);
    setSubtitle(tr("%L1 of %L2 ready to hand back. The rest stay blank, and never become 0.")
                    .arg(ready)
                    .arg(m_lines->size()));
    if (ready > 0 && ready == std::ssize(*m_lines))
        setSubtitle(tr("Every essay is ready to hand back."));
    m_pointsState->setText(
        m_points.confirmed
            ? tr("Confirmed, with full marks worth %1.").arg(numberText(m_points.possible))
            : tr("Say how much each trait counts, and what each level earns."));
    m_editPoints->setText(m_points.confirmed ? tr("Change…") : tr("Check and confirm…"));
    m_editPoints->setEnabled(!m_rubric.traits.empty());
    m_acceptState->setText(
        waiting > 0 ? tr("%Ln essay(s) (is|are) waiting. None goes out until you accept it.",
                         nullptr, int(waiting))
                    : tr("None is waiting."));
    m_acceptAll->setEnabled(waiting > 0);
    for (QPushButton* button : std::as_const(m_deliveries))
        button->setEnabled(ready > 0);

    // The next thing to do stands out.
    const QPushButton* next = !m_points.confirmed ? m_editPoints
                              : waiting > 0       ? m_acceptAll
                                                  : m_deliveries[0];
    for (QPushButton* button : {m_editPoints, m_acceptAll, m_deliveries[0]})
        setRole(button, button == next ? "primary" : "plain");
    m_steps->setFixedWidth(
        std::max(std::min(fontMetrics().averageCharWidth() * 58, width() * 2 / 5),
                 m_steps->widget()->minimumSizeHint().width() + gap::medium));
    showSelection();
}

void HandBackPage::read(const QModelIndex& index)
{
    if (index.isValid())
        session().showEssay(m_lines->at(index.row()).key);
}

void HandBackPage::showSelection()
{
    m_read->setVisible(m_table->selectionModel()->hasSelection() &&
                       width() > 45 * fontMetrics().height());
    m_acceptSelected->setEnabled(!selected(&Line::waiting).empty());
    m_withdraw->setEnabled(!selected(&Line::accepted).empty());
}

std::vector<qint64> HandBackPage::selected(bool Line::* which) const
{
    std::vector<qint64> keys;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            if (const Line& line = m_lines->at(row); line.*which)
                keys.push_back(line.key);
    return keys;
}

void HandBackPage::editPoints()
{
    auto* dialog = new PointsDialog(this, m_rubric, m_points);
    connect(dialog, &QDialog::accepted, this, [this, dialog, rubric = m_rubric] {
        session().write(this,
                        [rubric, key = session().assignment().key, table = dialog->table()](
                            Project& project) { confirmPoints(project, key, rubric, table); });
    });
    dialog->open();
}

} // namespace traitmark
