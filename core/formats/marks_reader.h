#pragma once

#include "core/domain/error.h"
#include "core/domain/essay.h"
#include "core/domain/rubric.h"

#include <span>
#include <vector>

namespace traitmark {

struct MarksOfEssays {
    /// One for each essay, in the same order, and by the rubric's own spelling of each trait.
    std::vector<Marks> marks;
    /// The rows that are about none of the essays, or could be about two.
    std::vector<Problem> problems;
};

/// Reads a table of `id` and one column a trait; empty cells and other columns are passed over.
/// Only the essays' ids and students are looked at. An id that is no essay's may be, where that
/// fits just one, a file's name without folder or ending, a number without its leading zeros, or
/// the student's id or name. Throws, naming the row, at a mark that is not a level of its trait
/// and at two different marks for the same thing.
MarksOfEssays readMarks(const QString& path, const Rubric& rubric, std::span<const Essay> essays);

} // namespace traitmark
