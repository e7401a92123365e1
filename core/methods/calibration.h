#pragma once

#include "core/methods/model_card.h"

#include <span>

namespace traitmark {

/// A card with the dataset's traits and the prompts that `split` trains on.
ModelCard describeTraining(ModelCard card, const Dataset& dataset, const Split& split);

/// Sets each trait's slope, offset and margin, and the card's agreement, from a network's outputs
/// for the dev essays: [essay][trait], on the common scale.
void calibrate(ModelCard& card, const Dataset& dataset, const Selection& dev,
               std::span<const float> outputs);

} // namespace traitmark
