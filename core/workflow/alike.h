#pragma once

#include "core/workflow/scoring.h"

namespace traitmark {

/// Up to `count` of the class's essays that `eligible` admits, nearest first to where the model
/// places `essay`. Never that essay itself, and none for or among those that were withheld.
std::vector<qint64> mostAlike(const ClassReadings& readings, qint64 essay, std::size_t count,
                              const std::function<bool(qint64 essay)>& eligible);

/// Null for an essay that was not read.
const Reading* readingOf(const ClassReadings& readings, qint64 essay);

} // namespace traitmark
