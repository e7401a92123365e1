#pragma once

#include "core/domain/scale.h"
#include "core/methods/prediction.h"
#include "core/text/essay_language.h"

#include <QString>
#include <map>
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
    /// Its name, and the SHA-256 of each of its files. Empty for a model that needs none.
    QString backbone;
    std::map<QString, QString> backboneFiles;
    /// As in ModelFile.
    QString fingerprint;
    EssayLanguage language = EssayLanguage::English;
    /// False for one that has learned from no ratings, and so scores from the user's marks alone.
    bool trained = true;
};

} // namespace traitmark
