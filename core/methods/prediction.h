#pragma once

#include "core/encoder/precision.h"

#include <filesystem>
#include <vector>

namespace traitmark {

/// Where a model's backbone is, and the arithmetic that it scores in.
struct Backbone {
    std::filesystem::path folder;
    Precision precision = Precision::Fp32;
};

/// What a model makes of one essay.
struct Prediction {
    /// For each of the model's traits, a position on the common scale; NaN where the model cannot
    /// score that trait for this prompt.
    std::vector<float> positions;
    /// Where the method places the essay, among its prototypes if it has any: one equal part for
    /// each of the model's traits, end to end.
    std::vector<float> embedding;
    /// For MLPAS, the same before the prompt's projection.
    std::vector<float> unprojected;
    /// MAPLE's encoding of the essay and the features, standardised by the model's own statistics.
    std::vector<float> encoding;
    std::vector<float> features;
};

/// The middle of the essays that were rated at one place on a trait's scale.
struct Prototype {
    /// On the common scale.
    double position = 0;
    /// In the space of Prediction::embedding.
    std::vector<float> embedding;
};

} // namespace traitmark
