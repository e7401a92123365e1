#pragma once

#include "core/domain/scale.h"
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
    /// Held-out human ratings lay within this distance of the model's position 80% of the time.
    double margin = 0;
    /// Only once the model is open, and only for MAPLE.
    std::vector<Prototype> prototypes;
    /// The scale that it was rated on, where there was only one.
    std::optional<Scale> scale;
    /// For a blend of other traits, their indices. A blend comes after them, and has no entry of
    /// its own in Reading::positions.
    std::vector<std::size_t> parts;
};

struct ModelInfo {
    QString name;
    /// As in EssayScores.
    QString precision;
    std::vector<KnownTrait> traits;
};

} // namespace traitmark
