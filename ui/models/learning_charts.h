#pragma once

#include "ui/models/trainer.h"

#include <QWidget>

namespace traitmark {

class Chart;

/// The loss and the dev QWK of a run over its epochs, side by side, with a line for each fold.
class LearningCharts : public QWidget {
    Q_OBJECT

public:
    explicit LearningCharts(Activity& activity);

    void showCurves(const std::vector<Trainer::Curve>& curves, int epochs);

private:
    Chart* m_loss;
    Chart* m_agreement;
};

} // namespace traitmark
