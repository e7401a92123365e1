#pragma once

#include "core/training/training.h"

#include <QCommandLineParser>

namespace traitmark {

/// Adds the argument and the options that `train` and `evaluate` share.
void declareTraining(QCommandLineParser& parser);

/// Completes an order by those, tells the time that it will take, and reads the essays. It gives
/// nothing where only the time was asked for.
std::optional<TrainingRun> setUpTraining(const QCommandLineParser& parser, TrainingOrder order);

/// Trains, and tells each epoch's figures. An interrupt saves the checkpoint first.
void trainOnConsole(const QCommandLineParser& parser, const TrainingRun& run,
                    const std::function<void(std::size_t fold, const Model&)>& take);

} // namespace traitmark
