#pragma once

#include "core/domain/rubric.h"
#include "core/scoring/model_info.h"

namespace traitmark {

/// Which of a model's traits scores a rubric's trait: the one that the user chose, or else the
/// nearest by name and description. None for a trait that is like none of them.
std::optional<std::size_t> tieOf(const Trait& trait, const ModelInfo& model);

} // namespace traitmark
