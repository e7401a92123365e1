#pragma once

#include "core/domain/essay.h"
#include "core/domain/rubric.h"
#include "core/scoring/model_info.h"
#include "core/scoring/reading.h"

#include <span>

namespace traitmark {

/// A trait is provisional until it has this many marks, not all alike.
inline constexpr int marksToSettle = 10;

/// How a trait came to be scored, and how well that matches the user's marks.
struct TraitFit {
    /// The model's trait that it is tied to; empty for none.
    QString tie;
    /// False for a trait that is left to the teacher.
    bool scored = false;
    bool provisional = true;
    int marks = 0;
    /// Of those marks, how many the model gave too when that essay was held out.
    int sameLevel = 0;
    /// The model has learned from no ratings, and the user has not kept the trait for herself.
    bool fromMarksAlone = false;

    bool awaitsMarks() const { return fromMarksAlone && !scored; }
};

/// Whether the flag says that an essay is sound, and has no score only for want of marks.
inline bool asksForMarks(const Flag& flag)
{
    return flag.kind == "needs_marks";
}

struct ClassScores {
    /// In the order of the readings. A marked trait has the score that the model gives with that
    /// essay held out; the mark itself is the caller's to show.
    std::vector<EssayScores> essays;
    /// By trait name, for the essays of the class's own model. The counts take in the other's.
    std::map<QString, TraitFit> traits;
    /// Indices of the essays not yet fully marked, those most worth marking first (at most 30).
    std::vector<std::size_t> worthMarking;
};

/// Puts readings on a rubric's scales, fitted to the marks: none, or one entry for each reading.
/// An essay's scores depend on its own reading and on the marked essays that the same model
/// read, and on no other.
ClassScores scoreClass(const ModelInfo& model, const Rubric& rubric,
                       std::span<const Reading> readings, std::span<const Marks> marks = {});

} // namespace traitmark
