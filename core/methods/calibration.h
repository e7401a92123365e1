#pragma once

#include "core/methods/model_card.h"

#include <span>

namespace traitmark {

/// A card with the dataset's traits and the prompts that `split` trains on.
ModelCard describeTraining(ModelCard card, const Dataset& dataset, const Split& split);

/// A base model's card with the prompts that `split` trains on added. Of `wanted` it takes the
/// name and the settings of the run; the network stays the base's. Throws where it cannot be done.
ModelCard describeAddition(ModelCard base, const ModelCard& wanted, const Dataset& dataset,
                           const Split& split);

/// Sets each trait's slope, offset and margin, and the card's agreement, from a network's outputs
/// for the dev essays: [essay][trait], on the common scale.
void calibrate(ModelCard& card, const Dataset& dataset, const Selection& dev,
               std::span<const float> outputs);

} // namespace traitmark
