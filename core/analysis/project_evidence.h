#pragma once

#include "core/analysis/evidence.h"
#include "core/store/project.h"

namespace traitmark {

/// The scores of these assignments that may count towards agreement. Left out are a model's score
/// of an essay that it saw in training, and adjudications, which are no independent ratings.
Evidence loadEvidence(Project& project, std::span<const qint64> assignments);

} // namespace traitmark
