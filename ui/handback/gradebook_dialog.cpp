#include "ui/handback/gradebook_dialog.h"

#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QTableView>
#include <algorithm>
#include <ranges>

namespace traitmark {
namespace {

using Outcome = FillLine::Outcome;

enum Column { StudentColumn, EssayColumn, BasisColumn, NowColumn, EarnedColumn, OutcomeColumn };

/// Holds the place in the list of essays that a cell shows.
constexpr int choiceRole = Qt::UserRole;

class EssayChooser : public QStyledItemDelegate {
public:
    EssayChooser(QObject* parent, QStringList names)
        : QStyledItemDelegate(parent), m_names(std::move(names))
    {
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex& index) const override
    {
        auto* box = named(new QComboBox(parent), "essayChoice", GradebookDialog::tr("Essay"));
        box->addItems(m_names);
        // Only a choice counts: opening the list and leaving it decides nothing.
        auto* model = const_cast<QAbstractItemModel*>(index.model());
        connect(box, &QComboBox::activated, model,
                [model, index](int choice) { model->setData(index, choice, choiceRole); });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(choiceRole).toInt());
    }

    void setModelData(QWidget*, QAbstractItemModel*, const QModelIndex&) const override {}

private:
    QStringList m_names;
};

QString basisText(Match::Basis basis)
{
    if (basis == Match::Basis::Id)
        return GradebookDialog::tr("Id");
    if (basis == Match::Basis::Name)
        return GradebookDialog::tr("Name");
    return basis == Match::Basis::Chosen ? GradebookDialog::tr("You") : QString();
}

qsizetype countOf(const FillPlan& plan, Outcome outcome)
{
    return std::ranges::count(plan.lines, outcome, &FillLine::outcome);
}

} // namespace

GradebookDialog::GradebookDialog(QWidget* parent, Gradebook gradebook, ClassWork work)
    : Dialog(parent, tr("Check each match"), tr("Save the filled copy…")),
      m_gradebook(std::move(gradebook)), m_work(std::move(work)),
      m_choices{.column = evidentColumn(m_gradebook, m_work.title)}, m_essayNames{tr("No essay")},
      m_model(new QStandardItemModel(int(m_gradebook.entries().size()), OutcomeColumn + 1, this)),
      m_replaceAll(new QCheckBox(tr("Replace all existing grades, but leave EX"))),
      m_summary(makeLabel({}, TextStyle::Strong)), m_unmatched(makeLabel({}, TextStyle::Warning))
{
    m_summary->setObjectName("summary");
    m_unmatched->setObjectName("unmatched");
    m_replaceAll->setObjectName("replaceAll");
    for (const EssayRow& essay : m_work.essays)
        m_essayNames.append(essay.student.name.isEmpty() || essay.id.startsWith(essay.student.name)
                                ? essay.id
                                : essay.student.name + " · " + essay.id);
    m_model->setHorizontalHeaderLabels({tr("In the gradebook"), tr("Essay (click to change)"),
                                        tr("Matched by"), tr("Now"), tr("Earned"),
                                        tr("What happens")});
    QTableView* view = makeTable("matches", tr("Matches"));
    view->setModel(m_model);
    view->setItemDelegateForColumn(EssayColumn, new EssayChooser(view, m_essayNames));
    view->setEditTriggers(QAbstractItemView::AllEditTriggers);
    view->setSelectionMode(QAbstractItemView::NoSelection);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view->horizontalHeader()->setSectionResizeMode(EssayColumn, QHeaderView::Stretch);

    auto* top = new QHBoxLayout;
    if (m_gradebook.kind() != Gradebook::Kind::CanvasCriteria) {
        top->addWidget(makeLine(tr("Fill in the column")));
        top->addWidget(makeColumnChoice());
    }
    top->addStretch();
    top->addWidget(m_replaceAll);
    body()->addLayout(top);
    body()->addWidget(view, 1);
    body()->addWidget(m_summary);
    body()->addWidget(m_unmatched);
    connect(m_replaceAll, &QCheckBox::toggled, this, &GradebookDialog::replaceAll);
    connect(m_model, &QStandardItemModel::itemChanged, this, &GradebookDialog::take);
    resize(1100, 660);
    plan();
}

QComboBox* GradebookDialog::makeColumnChoice()
{
    auto* box = named(new QComboBox, "column", tr("Column to fill in"));
    box->setPlaceholderText(tr("Choose this assignment’s column"));
    for (const Gradebook::Column& column : m_gradebook.columns())
        box->addItem(
            tr("%1 (out of %2)")
                .arg(column.title,
                     numberText(column.possible > 0 ? *column.possible : m_work.points.possible)));
    box->setCurrentIndex(m_choices.column ? int(*m_choices.column) : -1);
    connect(box, &QComboBox::currentIndexChanged, this, [this](int column) {
        // Leave to replace one column's grades is not leave to replace another's.
        m_choices.column = column;
        m_choices.replace.clear();
        m_replaceAll->setChecked(false);
        plan();
    });
    return box;
}

int GradebookDialog::changes() const
{
    return int(countOf(m_plan, Outcome::Filled) + countOf(m_plan, Outcome::Replaced));
}

std::map<qint64, QString> GradebookDialog::names() const
{
    std::map<qint64, QString> found;
    for (std::size_t i = 0; i < m_plan.lines.size(); ++i) {
        const Match& match = m_plan.lines[i].match;
        const QString& name = m_gradebook.entries()[i].student.name;
        const QString spoken = (name.section(", ", 1) + u' ' + name.section(", ", 0, 0)).trimmed();
        if (match.basis == Match::Basis::Id && !spoken.isEmpty() &&
            !m_work.essays[*match.essay].student.name.contains(u' '))
            found[m_work.essays[*match.essay].key] = spoken;
    }
    return found;
}

void GradebookDialog::take(const QStandardItem* edited)
{
    if (m_showing)
        return;
    const std::size_t entry = edited->row();
    if (edited->column() == EssayColumn) {
        const std::size_t choice = edited->data(choiceRole).toInt();
        m_choices.matches[entry] = choice == 0 ? std::nullopt : std::optional(choice - 1);
    } else if (edited->checkState() == Qt::Checked) {
        m_choices.replace.insert(entry);
    } else {
        m_choices.replace.erase(entry);
    }
    plan();
}

void GradebookDialog::replaceAll(bool replace)
{
    if (!replace)
        m_choices.replace.clear();
    for (std::size_t i = 0; replace && i < m_plan.lines.size(); ++i)
        if (m_plan.lines[i].outcome == Outcome::Kept && !m_plan.lines[i].excused())
            m_choices.replace.insert(i);
    plan();
}

void GradebookDialog::plan()
{
    m_plan = planFill(m_gradebook, m_work, m_choices);
    const QScopedValueRollback showing(m_showing, true);
    for (int row = 0; row < m_model->rowCount(); ++row)
        showLine(row);
    m_summary->setText(summary());
    m_replaceAll->setVisible(countOf(m_plan, Outcome::Kept) + countOf(m_plan, Outcome::Replaced) >
                             0);
    acceptButton()->setEnabled(changes() > 0);

    QStringList warnings;
    QStringList essays;
    for (const std::size_t essay : m_plan.unmatched | std::views::take(6))
        essays.append(studentName(m_work.essays[essay]));
    if (essays.size() < std::ssize(m_plan.unmatched))
        essays.append("…");
    if (!essays.isEmpty())
        warnings.append(tr("Essays matched to nobody (%1): %2. To place one, choose it in its "
                           "student’s row.")
                            .arg(QString::number(m_plan.unmatched.size()), essays.join("; ")));
    if (!m_plan.unknownCriteria.isEmpty())
        warnings.append(tr("Criteria that your rubric lacks, left as they are: %1.")
                            .arg(m_plan.unknownCriteria.join(", ")));
    m_unmatched->setText(warnings.join(u'\n'));
    m_unmatched->setVisible(!warnings.isEmpty());
}

void GradebookDialog::showLine(int row)
{
    const FillLine& line = m_plan.lines[row];
    const bool doubtful = line.outcome == Outcome::Doubtful;
    const int choice = line.match.essay ? int(*line.match.essay) + 1 : -int(doubtful);
    const QStringList texts{m_gradebook.entries()[row].student.name,
                            m_essayNames.value(choice, tr("Choose…")),
                            basisText(line.match.basis),
                            line.existing,
                            line.earned,
                            line.note};
    for (int column = 0; column < texts.size(); ++column) {
        QStandardItem* item = m_model->itemFromIndex(m_model->index(row, column));
        item->setText(texts[column]);
        item->setToolTip(plainTip(texts[column]));
        item->setEditable(column == EssayColumn);
    }
    m_model->item(row, EssayColumn)->setData(choice, choiceRole);
    QStandardItem* outcome = m_model->item(row, OutcomeColumn);
    const bool replaced = line.outcome == Outcome::Replaced;
    const bool asks = replaced || line.outcome == Outcome::Kept;
    outcome->setCheckable(asks);
    outcome->setData(asks ? QVariant(replaced ? Qt::Checked : Qt::Unchecked) : QVariant(),
                     Qt::CheckStateRole);
    const bool settled = line.outcome == Outcome::Filled || line.outcome == Outcome::Same;
    outcome->setForeground(settled ? colours().text : colours().warning);
}

QString GradebookDialog::summary() const
{
    if (!m_choices.column && m_gradebook.kind() != Gradebook::Kind::CanvasCriteria)
        return tr("Choose the column to fill in.");
    QStringList parts{tr("Grades to write: %1.").arg(changes())};
    for (const auto& [outcome, text] : {std::pair{Outcome::Same, tr("Already there: %1.")},
                                        {Outcome::Kept, tr("Existing grades kept: %1.")},
                                        {Outcome::Locked, tr("Locked: %1.")},
                                        {Outcome::NotReady, tr("Not ready: %1.")},
                                        {Outcome::NoEssay, tr("No essay: %1.")},
                                        {Outcome::Doubtful, tr("For you to match: %1.")}})
        if (const qsizetype count = countOf(m_plan, outcome))
            parts.append(text.arg(count));
    return parts.join(u' ');
}

} // namespace traitmark
