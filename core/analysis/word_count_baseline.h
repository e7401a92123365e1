#pragma once

#include "core/analysis/agreement.h"

namespace traitmark {

/// What a scorer that only counts words would give. Each pair comes as a reference score and a
/// word count, and goes back with a level in place of the count: the root of the count, put on
/// the mean and spread of the other essays' scores. Empty for fewer than three essays.
std::vector<Pair> scoredByWordCount(std::vector<Pair> essays, const Scale& scale);

} // namespace traitmark
