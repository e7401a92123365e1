#include "ui/rounds/plan_dialog.h"

#include "ui/session/session.h"
#include "ui/shared/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

namespace traitmark {

PlanDialog::PlanDialog(QWidget* parent, const Session& session, int number)
    : Dialog(parent, tr("Plan a round"), tr("Start the round")),
      m_essayCount(session.essays().size()), m_name(new QLineEdit(tr("Round %1").arg(number))),
      m_raters(named(new QLineEdit, "raterNames", tr("Raters"))),
      m_share(named(new QSpinBox, "shareTwice", tr("Rated twice"))), m_distance(new QSpinBox),
      m_rule(new QComboBox),
      m_modelReads(new QCheckBox(tr("The model reads every essay too, as a check"))),
      m_marked(named(new QTreeWidget, "markedEssays", tr("Essays that you have marked"))),
      m_summary(makeLabel({}, TextStyle::Strong))
{
    const RoundPlan usual;
    m_raters->setPlaceholderText(tr("Names, with commas between them"));
    m_share->setRange(0, 100);
    m_share->setSuffix(tr("% of the essays"));
    m_share->setValue(qRound(100 * usual.shareTwice));
    m_distance->setPrefix(tr("more than "));
    connect(m_distance, &QSpinBox::valueChanged, this, [this](int levels) {
        m_distance->setSuffix(levels == 1 ? tr(" level apart") : tr(" levels apart"));
    });
    m_distance->setValue(usual.rule.distance);
    using enum FinalRule::Kind;
    m_rule->addItems({describe(Mean), describe(Sum), describe(Adjudicated)});
    m_modelReads->setEnabled(std::ranges::any_of(
        session.essays(), [](const EssayRow& row) { return !row.scores.traits.empty(); }));

    auto* form = new QFormLayout;
    form->addRow(tr("Raters"), m_raters);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Rate twice"), m_share);
    form->addRow(tr("Adjudicate"), m_distance);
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

QLayout* PlanDialog::makeKnownEssays(const Session& session)
{
    const Rubric& rubric = session.assignment().rubric;
    for (const EssayRow& row : session.essays()) {
        if (row.marks.size() != rubric.traits.size() || row.marksOutdated)
            continue;
        QStringList levels;
        for (const Trait& trait : rubric.traits)
            levels << numberText(row.marks.at(trait.name));
        (new QTreeWidgetItem(m_marked, {row.id, levels.join("  ")}))
            ->setData(0, Qt::UserRole, row.key);
    }
    m_marked->setHeaderLabels({tr("Essay"), tr("Your marks"), tr("Use")});
    m_marked->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_marked->setRootIsDecorated(false);
    m_marked->setUniformRowHeights(true);
    m_marked->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_marked->setMaximumHeight(150);

    auto* layout = new QVBoxLayout;
    layout->setSpacing(gap::small);
    layout->addWidget(makeLabel(
        tr("An essay that you have marked can be an anchor, shown as an example of its levels; "
           "practice, with feedback; or a check, mixed unannounced into everyone's work."),
        TextStyle::Muted));
    layout->addWidget(m_marked);
    if (m_marked->topLevelItemCount() == 0) {
        m_marked->hide();
        return layout;
    }
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeLine(tr("Use the chosen for:")));
    const auto add = [&](const QString& text, const char* name, EssayRole role) {
        const auto apply = [this, text, role] {
            for (QTreeWidgetItem* item : m_marked->selectedItems()) {
                m_roles[item->data(0, Qt::UserRole).toLongLong()] = role;
                item->setText(2, role == EssayRole::Rated ? QString() : text);
            }
            std::erase_if(m_roles,
                          [](const auto& entry) { return entry.second == EssayRole::Rated; });
            summarise();
        };
        buttons->addWidget(makeButton(text, name, apply));
    };
    add(tr("Anchor"), "useAsAnchor", EssayRole::Anchor);
    add(tr("Practice"), "useAsPractice", EssayRole::Practice);
    add(tr("Check"), "useAsCheck", EssayRole::Check);
    add(tr("Rating as usual"), "useAsUsual", EssayRole::Rated);
    layout->addLayout(buttons);
    return layout;
}

RoundPlan PlanDialog::plan() const
{
    QStringList raters;
    for (const QString& name : m_raters->text().split(',')) {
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
        m_summary->setText(tr("Essays to rate: %1.").arg(essays));
        return;
    }
    const std::size_t twice = countRatedTwice(essays, raters, planned.shareTwice);
    QString text = tr("Essays to rate: %1, of which %2 twice. That is about %3 for each rater.")
                       .arg(essays)
                       .arg(twice)
                       .arg((essays + twice + raters - 1) / raters);
    if (static_cast<double>(twice) > planned.shareTwice * static_cast<double>(essays) + 0.5)
        text += ' ' + tr("With fewer rated twice, the raters could not be compared.");
    m_summary->setText(text);
}

} // namespace traitmark
