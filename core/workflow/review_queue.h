#pragma once

#include "core/domain/rubric.h"
#include "core/store/essay_row.h"

#include <span>

namespace traitmark {

struct ReviewItem {
    /// In the order of the queue.
    enum class Cause { Withheld, Flagged, Resubmitted, Uncertain };

    qint64 essay = 0;
    Cause cause = Cause::Flagged;

    bool operator==(const ReviewItem&) const = default;
};

/// The essays that the teacher should read herself, and has not yet taken off the queue: those that
/// are flagged, those marked before a resubmission, and the tenth of the class whose levels are the
/// least certain, unless she has marked or accepted them.
std::vector<ReviewItem> reviewQueue(const Rubric& rubric, std::span<const EssayRow> rows);

/// Whether the teacher has given her own mark for every trait.
bool fullyMarked(const Rubric& rubric, const EssayRow& row);
/// Whether it has a model's score that stands and has not been accepted.
bool awaitsAcceptance(const Rubric& rubric, const EssayRow& row);

} // namespace traitmark
