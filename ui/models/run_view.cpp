#include "ui/models/run_view.h"

#include "core/library/comparison.h"
#include "ui/models/learning_charts.h"
#include "ui/session/scoring.h"
#include "ui/session/session.h"
#include "ui/shared/direction.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <cmath>

namespace traitmark {

RunView::RunView(Session& session, Trainer& trainer)
    : m_trainer(trainer), m_title(makeLabel({}, TextStyle::Heading)),
      m_state(makeLabel({}, TextStyle::Muted)),
      m_cancel(makeButton(tr("Cancel"), "cancelTraining", [&trainer] { trainer.cancel(); })),
      m_use(makeButton(tr("Score this assignment with it"), "useTrained",
                       [&] { session.scoring().choose(trainer.run()->model->reference()); })),
      m_charts(new LearningCharts(session.activity())), m_notes(makeLabel({}, TextStyle::Muted))
{
    m_state->setObjectName("runState");
    m_cancel->setToolTip(tr("What has been learned so far is kept, and you can resume."));
    auto* titles = new QVBoxLayout;
    titles->setSpacing(2);
    titles->addWidget(m_title);
    titles->addWidget(m_state);
    auto* header = new QHBoxLayout;
    header->addLayout(titles, 1);
    header->addWidget(m_cancel);
    header->addWidget(m_use);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 12, 0, 0);
    column->setSpacing(12);
    column->addLayout(header);
    column->addWidget(m_charts, 1);
    column->addWidget(m_notes);

    m_redraw.setSingleShot(true);
    m_redraw.setInterval(300);
    connect(&m_redraw, &QTimer::timeout, this, &RunView::refresh);
    connect(&trainer, &Trainer::advanced, this, [this] {
        if (!m_redraw.isActive())
            m_redraw.start();
    });
}

QString RunView::stateText() const
{
    const Trainer::Run& run = *m_trainer.run();
    if (run.model) {
        return tr("Finished. The best epoch was kept, with a dev QWK of %1.")
            .arg(qwkText(run.model->card.devAgreement));
    }
    if (!m_trainer.running())
        return run.finished() ? tr("Finished.") : tr("Stopped.");
    const auto started = std::ranges::count_if(
        run.curves, [](const Trainer::Curve& curve) { return !curve.points.empty(); });
    if (started == 0)
        return tr("Reading the essays…");
    if (run.request.order.folds)
        return tr("Fold %L1 of %L2").arg(started).arg(run.curves.size());
    return tr("Epoch %L1 of at most %L2")
        .arg(std::ceil(run.curves.front().points.back().at))
        .arg(run.request.order.recipe.epochs);
}

void RunView::refresh()
{
    if (!m_trainer.run())
        return;
    const Trainer::Run& run = *m_trainer.run();
    const TrainingOrder& order = run.request.order;
    m_title->setText(order.folds ? tr("Cross-validation of %1").arg(methodName(order.recipe))
                                 : embedded(run.model ? run.model->name : order.name));
    m_state->setText(stateText());
    m_cancel->setVisible(m_trainer.running());
    m_use->setVisible(run.model.has_value());
    m_notes->setText((order.folds ? run.notes : run.notes + QStringList(devCaveat())).join('\n'));
    m_charts->showCurves(run.curves, order.recipe.epochs);
}

} // namespace traitmark
