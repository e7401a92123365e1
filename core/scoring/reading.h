#pragma once

#include "core/domain/score.h"
#include "core/scoring/model_info.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace traitmark {

/// What a model makes of one essay, before any rubric or mark is applied. The prediction and the
/// grams are empty where a flag withholds the score.
struct Reading : Prediction {
    int words = 0;
    std::vector<Flag> flags;
    /// The model learned from this very text, so its score must not count towards agreement.
    bool seenInTraining = false;
    /// The model is calibrated for this prompt: it learned from its ratings, or grades on a curve.
    bool promptIsKnown = false;
    /// Hashes of the distinct words and word pairs, sorted.
    std::vector<std::uint32_t> grams;
    /// In a class of two languages, the model that read it, if that is not Scorer::info()'s. It
    /// then has no embedding, which could not be compared with its classmates'.
    std::shared_ptr<const ModelInfo> otherModel;

    bool withheld() const { return positions.empty(); }
};

} // namespace traitmark
