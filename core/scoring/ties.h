#pragma once

#include "core/domain/rubric.h"
#include "core/methods/model_card.h"
#include "core/scoring/model_info.h"

namespace traitmark {

/// The traits that a model offers, in the card's order. Where rubrics share a name, the first has
/// it plain. But "overall" means something else to every group of raters, so there the plain name
/// goes to a blend of them, which carries over to new raters better than any one does.
std::vector<KnownTrait> knownTraits(const ModelCard& card);

/// Which of a model's traits scores a rubric's trait: the one that the user chose, or else the
/// nearest by name, description and scale. None for a trait that is like none of them.
std::optional<std::size_t> tieOf(const Trait& trait, const ModelInfo& model);

/// An essay's place on the common scale for one of the model's traits, a blend or not.
double positionOf(const Prediction& essay, const ModelInfo& model, std::size_t trait);

} // namespace traitmark
