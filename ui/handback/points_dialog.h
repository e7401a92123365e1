#pragma once

#include "core/handback/points.h"
#include "ui/shared/dialogs.h"

class QDoubleSpinBox;
class QGridLayout;
class QLabel;

namespace traitmark {

/// Where the teacher sets each trait's weight and what each level earns.
class PointsDialog : public Dialog {
    Q_OBJECT

public:
    PointsDialog(QWidget* parent, Rubric rubric, const PointsTable& table);

    PointsTable table() const;

private:
    struct TraitFields {
        QDoubleSpinBox* weight;
        QLabel* share;
        std::vector<QDoubleSpinBox*> points;
    };

    QDoubleSpinBox* makeField(double value, const QString& description);
    void addTrait(QGridLayout* grid, const Trait& trait, const TraitPoints& worth);
    void spread(Spread how);
    void check();

    Rubric m_rubric;
    std::vector<TraitFields> m_traits;
    QDoubleSpinBox* m_possible;
    QLabel* m_outcome;
};

} // namespace traitmark
