#include "ui/rounds/plan_dialog.h"

#include "ui/session/session.h"
#include "ui/shared/text_table.h"
#include "ui/shared/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableView>

namespace traitmark {
namespace {

QString nameOf(EssayRole role)
{
    const QStringList names{PlanDialog::tr("Rating as usual"), PlanDialog::tr("Anchor"),
                            PlanDialog::tr("Practice"), PlanDialog::tr("Check")};
    return names[static_cast<int>(role)];
}

} // namespace

PlanDialog::PlanDialog(QWidget* parent, const Session& session, int number)
    : Dialog(parent, tr("Plan a round"), tr("Start the round")),
      m_essayCount(session.essays().size()), m_name(new QLineEdit(tr("Round %L1").arg(number))),
      m_raters(named(new QLineEdit, "raterNames", tr("Raters"))),
      m_share(named(new QSpinBox, "shareTwice", tr("Essays rated twice, %"))),
      m_distance(new QSpinBox), m_rule(named(new QComboBox, "finalRule", tr("Final score"))),
      m_modelReads(new QCheckBox(tr("The model reads every essay too, as a check"))),
      m_summary(makeLabel({}, TextStyle::Strong))
{
    const RoundPlan usual;
    m_raters->setPlaceholderText(tr("Names, with commas between them"));
    m_share->setRange(0, 100);
    m_share->setValue(qRound(100 * usual.shareTwice));
    m_distance->setToolTip(tr("Ratings further apart than this wait for your ruling."));
    m_distance->setValue(usual.rule.distance);
    using enum FinalRule::Kind;
    m_rule->addItems({describe(Mean), describe(Sum), describe(Adjudicated)});
    m_modelReads->setEnabled(std::ranges::any_of(
        session.essays(), [](const EssayRow& row) { return !row.scores.traits.empty(); }));

    auto* form = new QFormLayout;
    form->addRow(tr("Raters"), m_raters);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Essays rated twice, %"), m_share);
    form->addRow(tr("Levels that ratings may differ by"), m_distance);
    form->addRow(tr("Final score"), m_rule);
    form->addRow(QString(), m_modelReads);
    body()->addLayout(form);
    body()->addLayout(makeKnownEssays(session));
    body()->addWidget(m_summary);
    setMinimumWidth(620);

    connect(m_raters, &QLineEdit::textChanged, this, &PlanDialog::summarise);
    connect(m_name, &QLineEdit::textChanged, this, &PlanDialog::summarise);
    connect(m_share, &QSpinBox::valueChanged, this, &PlanDialog::summarise);
    summarise();
    m_raters->setFocus();
}

QTableView* PlanDialog::makeMarkedTable(const Session& session)
{
    const auto cell = [this, &session](std::size_t row, int column) -> TextTable::Cell {
        const EssayRow* essay = session.find(m_marked[row]);
        if (!essay || column == 0)
            return {essay ? essay->id : QString()};
        if (column == 2)
            return {m_roles.contains(essay->key) ? nameOf(m_roles.at(essay->key)) : QString()};
        QStringList levels;
        for (const Trait& trait : session.assignment().rubric.traits) {
            if (const auto mark = essay->marks.find(trait.name); mark != essay->marks.end())
                levels << numberText(mark->second);
        }
        return {levels.join("  ")};
    };
    auto* model = new TextTable(this);
    model->show({tr("Essay"), tr("Your marks"), tr("Use")}, m_marked.size(), cell);
    QTableView* table = makeTable("markedEssays", tr("Essays that you have marked"));
    table->setModel(model);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setMaximumHeight(fontMetrics().height() * 10);
    return table;
}

QLayout* PlanDialog::makeKnownEssays(const Session& session)
{
    for (const EssayRow& row : session.essays()) {
        if (row.marks.size() == session.assignment().rubric.traits.size() && !row.marksOutdated)
            m_marked.push_back(row.key);
    }
    auto* layout = new QVBoxLayout;
    layout->setSpacing(gap::small);
    layout->addWidget(makeLabel(
        tr("An essay that you have marked can be an anchor, shown as an example of its levels; "
           "practice, with feedback; or a check, mixed unannounced into everyone's work."),
        TextStyle::Muted));
    if (m_marked.empty())
        return layout;
    QTableView* table = makeMarkedTable(session);
    layout->addWidget(table);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeLine(tr("Use the chosen for:")));
    const auto add = [&](const char* name, EssayRole role) {
        buttons->addWidget(makeButton(nameOf(role), name, [this, table, role] {
            for (const QModelIndex& row : table->selectionModel()->selectedRows())
                m_roles[m_marked[row.row()]] = role;
            std::erase_if(m_roles,
                          [](const auto& entry) { return entry.second == EssayRole::Rated; });
            table->viewport()->update();
            summarise();
        }));
    };
    add("useAsAnchor", EssayRole::Anchor);
    add("useAsPractice", EssayRole::Practice);
    add("useAsCheck", EssayRole::Check);
    add("useAsUsual", EssayRole::Rated);
    layout->addLayout(buttons);
    return layout;
}

RoundPlan PlanDialog::plan() const
{
    static const QRegularExpression commas("[,;،؛]");
    QStringList raters;
    for (const QString& name : m_raters->text().split(commas)) {
        if (!name.trimmed().isEmpty())
            raters << name.trimmed();
    }
    return {m_name->text().trimmed(),
            raters,
            m_share->value() / 100.0,
            {static_cast<FinalRule::Kind>(m_rule->currentIndex()), m_distance->value()},
            m_modelReads->isChecked(),
            m_roles};
}

void PlanDialog::summarise()
{
    const RoundPlan planned = plan();
    const std::size_t essays = m_essayCount - m_roles.size();
    const std::size_t raters = planned.raters.size();
    acceptButton()->setEnabled(raters > 0 && essays > 0 && !planned.name.isEmpty());
    if (raters == 0) {
        m_summary->setText(tr("Essays to rate: %L1.").arg(essays));
        return;
    }
    const std::size_t twice = countRatedTwice(essays, raters, planned.shareTwice);
    QString text = tr("Essays to rate: %L1, of which %L2 twice. That is about %L3 for each rater.")
                       .arg(essays)
                       .arg(twice)
                       .arg((essays + twice + raters - 1) / raters);
    if (static_cast<double>(twice) > planned.shareTwice * static_cast<double>(essays) + 0.5)
        text += ' ' + tr("With fewer rated twice, the raters could not be compared.");
    m_summary->setText(text);
}

} // namespace traitmark
