#include "ui/handback/points_dialog.h"

#include "core/handback/grade.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QWheelEvent>

namespace traitmark {
namespace {

/// Shows "3" rather than "3.00", and is not changed by scrolling past it.
class NumberField : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override { return numberText(value); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// The total of an essay with the level at this position on every trait.
QString totalAt(double position, const Rubric& rubric, const PointsTable& table)
{
    EssayRow essay;
    for (const Trait& trait : rubric.traits)
        essay.marks[trait.name] = trait.scale.valueAt(position);
    return numberText(*gradeOf(essay, rubric, table).outOf(table.possible));
}

} // namespace

PointsDialog::PointsDialog(QWidget* parent, Rubric rubric, const PointsTable& table)
    : Dialog(parent, tr("How levels become a grade"), tr("Confirm")), m_rubric(std::move(rubric)),
      m_possible(makeField(table.possible, tr("Full marks"))), m_outcome(makeLabel())
{
    m_possible->setObjectName("possible");
    m_outcome->setObjectName("outcome");
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(6);
    grid->addWidget(makeLine(tr("Weight"), TextStyle::Strong), 0, 1, 1, 2);
    grid->addWidget(makeLine(tr("Level → points"), TextStyle::Strong), 0, 3, 1, -1);
    for (std::size_t i = 0; i < m_rubric.traits.size(); ++i)
        addTrait(grid, m_rubric.traits[i], table.traits[i]);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(grid->columnCount(), 1);

    auto* foot = new QHBoxLayout;
    foot->addWidget(makeLine(tr("Full marks are worth")));
    foot->addWidget(m_possible);
    foot->addStretch();
    foot->addWidget(makeButton(
        tr("Each level earns its number"), "asLevels", [this] { spread(Spread::AsLevels); },
        ButtonStyle::Quiet));
    foot->addWidget(makeButton(
        tr("The lowest earns half"), "fromHalf", [this] { spread(Spread::FromHalf); },
        ButtonStyle::Quiet));

    body()->addWidget(
        makeLabel(tr("Say how much each trait counts (0 leaves it out), and what each "
                     "level earns. In a gradebook, the total is scaled to the points "
                     "possible there."),
                  TextStyle::Muted));
    body()->addWidget(makeScrolled(grid), 1);
    body()->addLayout(foot);
    body()->addWidget(m_outcome);
    check();
    // Room for the whole grid; the screen sets the limit.
    const QSize around = fontMetrics().height() * QSize(5, 17);
    resize((grid->sizeHint() + around).expandedTo({fontMetrics().height() * 54, 0}));
}

QDoubleSpinBox* PointsDialog::makeField(double value, const QString& description)
{
    auto* field = new NumberField;
    field->setAccessibleName(description);
    field->setRange(0, std::max(value, 9999.0));
    field->setValue(value);
    field->setAlignment(Qt::AlignCenter);
    connect(field, &QDoubleSpinBox::valueChanged, this, &PointsDialog::check);
    return field;
}

void PointsDialog::addTrait(QGridLayout* grid, const Trait& trait, const TraitPoints& worth)
{
    const int row = int(m_traits.size()) + 1;
    TraitFields fields{makeField(worth.weight, tr("Weight of %1").arg(trait.name)),
                       makeLine({}, TextStyle::Muted),
                       {}};
    fields.weight->setObjectName("weight " + trait.name);
    fields.share->setMinimumWidth(fontMetrics().horizontalAdvance("100%") + gap::medium);
    grid->addWidget(makeLine(traitTitle(trait.name)), row, 0);
    grid->addWidget(fields.weight, row, 1);
    grid->addWidget(fields.share, row, 2);
    for (std::size_t i = 0; i < worth.points.size(); ++i) {
        const double level = trait.scale.levels()[i];
        fields.points.push_back(makeField(
            worth.points[i], tr("Points for %1 in %2").arg(levelText(trait, level), trait.name)));
        //: A level, before the points that it earns.
        const QString prefix = tr("%1 →").arg(numberText(level)) + u' ';
        fields.points.back()->setPrefix(prefix);
        fields.points.back()->setFixedWidth(fontMetrics().horizontalAdvance(prefix + "88.88") + 32);
        grid->addWidget(fields.points.back(), row, 3 + int(i));
    }
    m_traits.push_back(fields);
}

void PointsDialog::spread(Spread how)
{
    for (std::size_t i = 0; i < m_traits.size(); ++i) {
        const std::vector<double> points = pointsOf(m_rubric.traits[i].scale, how);
        for (std::size_t level = 0; level < points.size(); ++level) {
            const QSignalBlocker quiet(m_traits[i].points[level]);
            m_traits[i].points[level]->setValue(points[level]);
        }
    }
    check();
}

PointsTable PointsDialog::table() const
{
    PointsTable result{m_possible->value(), {}, true};
    for (const TraitFields& fields : m_traits) {
        result.traits.push_back({fields.weight->value(), {}});
        for (const QDoubleSpinBox* field : fields.points)
            result.traits.back().points.push_back(field->value());
    }
    return result;
}

void PointsDialog::check()
{
    const PointsTable current = table();
    double weights = 0;
    for (const TraitPoints& trait : current.traits)
        weights += trait.weight;
    for (const TraitFields& fields : m_traits)
        fields.share->setText(
            tr("%1%").arg(numberText(weights > 0 ? 100 * fields.weight->value() / weights : 0, 0)));
    const QString fault = current.fault(m_rubric);
    acceptButton()->setEnabled(fault.isEmpty());
    setRole(m_outcome, fault.isEmpty() ? "strong" : "warning");
    m_outcome->setText(
        !fault.isEmpty() ? fault
                         : tr("An essay at the bottom of every scale gets %1, one half way up "
                              "gets %2, and one at the top gets %3.")
                               .arg(totalAt(0, m_rubric, current), totalAt(0.5, m_rubric, current),
                                    totalAt(1, m_rubric, current)));
}

} // namespace traitmark
