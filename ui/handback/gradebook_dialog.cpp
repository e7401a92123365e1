#include "ui/handback/gradebook_dialog.h"

#include "ui/shared/direction.h"
#include "ui/shared/dotted.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QStringListModel>
#include <QTableView>
#include <QTimer>
#include <ranges>

namespace traitmark {
namespace {

using Outcome = FillLine::Outcome;

class EssayChooser : public TextDelegate {
public:
    explicit EssayChooser(MatchModel* model) : TextDelegate(model), m_model(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex& index) const override
    {
        auto* box = named(new QComboBox(parent), "essayChoice", GradebookDialog::tr("Essay"));
        QStringList texts;
        for (int choice = 0; choice <= std::ssize(m_model->filling().work.essays); ++choice)
            texts.append(m_model->choiceText(choice));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        static_cast<QListView*>(box->view())->setUniformItemSizes(true);
        box->setModel(new QStringListModel(texts, box));
        // Only a choice counts: opening the list and leaving it decides nothing.
        connect(box, &QComboBox::activated, this, [this, box, index](int choice) {
            m_model->setData(index, choice, Qt::EditRole);
            Q_EMIT const_cast<EssayChooser*>(this)->closeEditor(box);
        });
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::EditRole).toInt());
    }

    void setModelData(QWidget*, QAbstractItemModel*, const QModelIndex&) const override {}

private:
    MatchModel* m_model;
};

} // namespace

GradebookDialog::GradebookDialog(QWidget* parent, Activity& activity,
                                 std::shared_ptr<const Filling> filling)
    : Dialog(parent, tr("Check each match"), tr("Save the filled copy…")),
      m_model(new MatchModel(activity, std::move(filling), this)),
      m_replaceAll(new QCheckBox(tr("Replace all existing grades, but leave EX"))),
      m_summary(makeLabel({}, TextStyle::Strong)), m_unmatched(makeLabel({}, TextStyle::Warning))
{
    m_summary->setObjectName("summary");
    m_unmatched->setObjectName("unmatched");
    m_replaceAll->setObjectName("replaceAll");

    auto* top = new QHBoxLayout;
    if (m_model->filling().gradebook.kind() != Gradebook::Kind::CanvasCriteria) {
        top->addWidget(makeLine(tr("Fill in the column")));
        top->addWidget(makeColumnChoice());
    }
    top->addStretch();
    top->addWidget(m_replaceAll);
    body()->addLayout(top);
    body()->addWidget(makeView(), 1);
    body()->addWidget(m_summary);
    body()->addWidget(m_unmatched);
    connect(m_replaceAll, &QCheckBox::clicked, m_model, &MatchModel::setReplaceAll);
    connect(m_model, &MatchModel::planChanged, this, &GradebookDialog::showPlan);
    resize(fontMetrics().height() * QSize(62, 37));
    m_replaceAll->hide();
    m_unmatched->hide();
    showPlan();
}

QComboBox* GradebookDialog::makeColumnChoice()
{
    const auto& [gradebook, work] = m_model->filling();
    auto* box = named(new QComboBox, "column", tr("Column to fill in"));
    box->setPlaceholderText(tr("Choose this assignment’s column"));
    for (const Gradebook::Column& column : gradebook.columns()) {
        const double possible = column.possible > 0 ? *column.possible : work.points.possible;
        box->addItem(tr("%1 (out of %2)").arg(embedded(column.title), numberText(possible)));
    }
    const auto evident = m_model->choices().column;
    box->setCurrentIndex(evident ? int(*evident) : -1);
    connect(box, &QComboBox::currentIndexChanged, m_model, &MatchModel::setColumn);
    return box;
}

QTableView* GradebookDialog::makeView()
{
    QTableView* view = makeTable("matches", tr("Matches"));
    view->setModel(m_model);
    view->setItemDelegateForColumn(MatchModel::Essay, new EssayChooser(m_model));
    view->setSelectionBehavior(QAbstractItemView::SelectItems);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    connect(view, &QTableView::clicked, view, [view](const QModelIndex& index) {
        if (index.column() == MatchModel::Essay)
            view->edit(index);
    });
    QHeaderView* header = view->horizontalHeader();
    header->setResizeContentsPrecision(100);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(MatchModel::Essay, QHeaderView::Stretch);
    return view;
}

void GradebookDialog::showPlan()
{
    const FillPlan& shown = *plan();
    acceptButton()->setEnabled(!m_model->planning() && shown.changes() > 0);
    m_replaceAll->setChecked(m_model->choices().replaceAll);
    if (m_model->planning())
        return;
    m_summary->setText(summary());
    m_replaceAll->setVisible(shown.count(Outcome::Kept) + shown.count(Outcome::Replaced) > 0);
    m_unmatched->setText(warnings());
    m_unmatched->setHidden(m_unmatched->text().isEmpty());
}

QString GradebookDialog::summary() const
{
    if (!m_model->choices().column &&
        m_model->filling().gradebook.kind() != Gradebook::Kind::CanvasCriteria)
        return tr("Choose the column to fill in.");
    QStringList parts{tr("Grades to write: %L1.").arg(plan()->changes())};
    for (const auto& [outcome, text] : {std::pair{Outcome::Same, tr("Already there: %L1.")},
                                        {Outcome::Kept, tr("Existing grades kept: %L1.")},
                                        {Outcome::Locked, tr("Locked: %L1.")},
                                        {Outcome::NotReady, tr("Not ready: %L1.")},
                                        {Outcome::NoEssay, tr("No essay: %L1.")},
                                        {Outcome::Doubtful, tr("For you to match: %L1.")}})
        if (const int count = plan()->count(outcome))
            parts.append(text.arg(count));
    return parts.join(u' ');
}

QString GradebookDialog::warnings() const
{
    const FillPlan& shown = *plan();
    QStringList essays;
    for (const std::size_t essay : shown.unmatched | std::views::take(6))
        essays.append(embedded(studentName(m_model->filling().work.essays[essay])));
    if (essays.size() < std::ssize(shown.unmatched))
        essays.append("…");
    QStringList lines;
    if (!essays.isEmpty())
        lines.append(tr("%Ln essay(s) (matches|match) nobody: %1. To place one, choose it in its "
                        "student’s row.",
                        nullptr, int(shown.unmatched.size()))
                         .arg(dotted(essays)));
    if (!shown.unknownCriteria.isEmpty())
        lines.append(tr("Criteria that your rubric lacks, left as they are: %1.")
                         .arg(QLocale().createSeparatedList(shown.unknownCriteria)));
    return lines.join(u'\n');
}

} // namespace traitmark
