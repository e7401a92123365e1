#pragma once

#include "core/domain/score.h"

#include <cstdint>
#include <vector>

namespace traitmark {

/// What a model makes of one essay, before any rubric or mark is applied.
struct Reading {
    int words = 0;
    std::vector<Flag> flags;
    /// The model learned from this very text, so its score must not count towards agreement.
    bool seenInTraining = false;

    // The rest is empty where a flag withholds the score.

    /// For each of ModelInfo::traits, a position on the scale: 0 lowest, 1 highest.
    std::vector<float> positions;
    /// Where the method places the essay, among its prototypes.
    std::vector<float> embedding;
    /// The encoder's output and the features, standardised by the model's own statistics.
    std::vector<float> encoding;
    std::vector<float> features;
    /// Hashes of the distinct words and word pairs, sorted.
    std::vector<std::uint32_t> grams;

    bool withheld() const { return positions.empty(); }
};

} // namespace traitmark
