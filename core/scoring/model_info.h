#pragma once

#include <QString>
#include <vector>

namespace traitmark {

/// The middle of the essays that were rated at one place on a trait's scale.
struct Prototype {
    /// 0 for the lowest level, 1 for the highest.
    double position = 0;
    /// In the space of Reading::embedding.
    std::vector<float> embedding;
};

/// A trait that a model has learned to score.
struct KnownTrait {
    /// What Trait::tie names, such as "grammar" or "content".
    QString name;
    /// The rated essays whose standard it follows.
    QString corpus;
    /// The mean and standard deviation of those essays' ratings, as positions on their scale.
    double mean = 0;
    double spread = 0;
    /// Held-out human ratings lay within this distance of the model's position 80% of the time.
    double margin = 0;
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
