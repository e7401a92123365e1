#pragma once

#include "core/library/library.h"
#include "core/training/evaluation.h"
#include "core/training/forecast.h"

#include <chrono>

namespace traitmark {

/// What to train.
struct TrainingOrder {
    /// Of the model.
    QString name;
    Recipe recipe;
    /// The model to add the new prompts to, as findModel() takes it; empty to train afresh.
    QString base;
    /// Without folds, one model learns from all the essays.
    std::optional<FoldPlan> folds;
    /// As makeFolds() takes it.
    QString devColumn;
};

/// How a run is followed. The calls come from any thread, one at a time. A fold is given by its
/// place in TrainingRun::folds().
struct TrainingListener {
    /// Of all the folds together.
    Progress progress;
    std::function<void(std::size_t fold, const TrainingPoint&)> onPoint;
    /// A fold goes on from a checkpoint, which had come this far.
    std::function<void(std::size_t fold, const std::vector<TrainingPoint>&)> onResume;
    /// Called at most once, where a checkpoint cannot be saved. The run goes on.
    std::function<void(const QString&)> onWarning;
    std::chrono::milliseconds checkpointInterval = TrainingWatch().checkpointInterval;
};

/// From rated essays to a model, or to one for each fold: forecast() if wanted, read(), train().
class TrainingRun {
public:
    /// Throws where the ratings do not allow the order. It may have to download the backbone.
    TrainingRun(std::vector<RatedAssignment> rated, TrainingOrder order, const Progress& progress);

    /// Tries the run out for a few seconds. It throws what read() and train() would.
    Forecast forecast(const Progress& progress) const;

    void read(const Progress& progress);
    const TrainingOrder& order() const { return m_order; }
    const Corpus& corpus() const { return m_corpus; }
    const std::vector<Fold>& folds() const { return m_folds; }

    /// Hands each fold's model over as it is finished, from any thread. Should the run end before
    /// the last has been taken, the same order on the same ratings goes on where it stopped.
    void train(const TrainingListener& listener,
               const std::function<void(std::size_t fold, const Model&)>& take) const;

    /// Notes the result of a whole cross-validation on each of the library's models that this
    /// recipe made of these essays, and says so.
    QStringList record(std::span<const FoldResult> results) const;

private:
    std::vector<Fold> divide(const Corpus& corpus) const;
    Model trainOne(const Recipe& recipe, const Dataset& dataset, const Split& split,
                   const TrainingWatch& watch) const;

    std::vector<RatedAssignment> m_rated;
    TrainingOrder m_order;
    std::optional<ModelFile> m_base;
    Preparer m_preparer;
    Corpus m_corpus;
    std::vector<Fold> m_folds;
};

/// Throws where it is plain, without any backbone, that the ratings do not allow the order.
void checkOrder(const std::vector<RatedAssignment>& rated, const TrainingOrder& order);

} // namespace traitmark
