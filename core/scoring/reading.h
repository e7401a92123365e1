#pragma once

#include "core/domain/score.h"
#include "core/methods/prediction.h"

#include <cstdint>
#include <vector>

namespace traitmark {

/// What a model makes of one essay, before any rubric or mark is applied. The prediction and the
/// grams are empty where a flag withholds the score.
struct Reading : Prediction {
    int words = 0;
    std::vector<Flag> flags;
    /// The model learned from this very text, so its score must not count towards agreement.
    bool seenInTraining = false;
    /// Hashes of the distinct words and word pairs, sorted.
    std::vector<std::uint32_t> grams;

    bool withheld() const { return positions.empty(); }
};

} // namespace traitmark
