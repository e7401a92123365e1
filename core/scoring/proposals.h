#pragma once

#include "core/domain/essay.h"
#include "core/scoring/reading.h"

#include <span>

namespace traitmark {

/// A model's general view of an essay: the mean of its positions.
double qualityOf(const Reading& reading);

/// ClassScores::worthMarking, for a rubric of `traitCount` traits. Each of the `groups` of essays
/// is ranked by itself, and has its share of the proposals.
std::vector<std::size_t> proposeEssays(std::span<const Reading> readings,
                                       std::span<const Marks> marks, std::size_t traitCount,
                                       std::span<const std::vector<std::size_t>> groups);

} // namespace traitmark
