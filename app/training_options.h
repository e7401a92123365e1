#pragma once

#include "core/training/training.h"

#include <QCommandLineParser>

namespace traitmark {

/// Adds the argument and the options that `train` and `evaluate` share.
void declareTraining(QCommandLineParser& parser);

struct TrainingSetUp {
    Preparer preparer;
    Corpus corpus;
};

/// Reads the project and the recipe that those name, and prepares the essays.
TrainingSetUp setUpTraining(const QCommandLineParser& parser, const QString& modelName);

/// Tells each epoch's figures and the time left, after `label`.
TrainingListener consoleTraining(const QString& label, int epochs);

} // namespace traitmark
