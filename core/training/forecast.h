#pragma once

#include "core/training/folds.h"

namespace traitmark {

/// What a run will take on this computer, as busy as it is now.
struct Forecast {
    double readingSeconds = 0;
    /// With every epoch run, and from the start.
    double trainingSeconds = 0;
    /// What will be left out, and why.
    QStringList notes;

    /// A sentence or two for the user.
    QString text() const;
};

/// A time for the user, no more exact than an estimate is: "40 seconds", "2.5 hours".
QString durationText(double seconds);

/// The steps of the run that is to be tried out.
struct Rehearsed {
    std::function<std::vector<Fold>(const Corpus&)> divide;
    std::function<void(const Recipe&, const Dataset&, const Split&, const TrainingWatch&)> train;
};

/// Reads a few essays, lets those stand in for all the others, and times a few steps of training.
Forecast rehearse(const std::vector<RatedAssignment>& rated, const Preparer& preparer,
                  const Rehearsed& run, const Progress& progress);

} // namespace traitmark
