#pragma once

#include "core/methods/prediction.h"

#include <QString>
#include <vector>

namespace traitmark {

/// A trait that a model has learned to score.
struct KnownTrait {
    /// What Trait::tie names, such as "grammar" or "content".
    QString name;
    /// The rated essays whose standard it follows.
    QString corpus;
    /// The mean and standard deviation of those essays' ratings, on the common scale.
    double mean = 0;
    double spread = 0;
    /// Held-out human ratings lay within this distance of the model's position 80% of the time.
    double margin = 0;
    /// Only once the model is open, and only for MAPLE.
    std::vector<Prototype> prototypes;
};

struct ModelInfo {
    QString name;
    /// As in EssayScores.
    QString precision;
    /// The language that it reads: "en".
    QString language;
    std::vector<KnownTrait> traits;
};

} // namespace traitmark
