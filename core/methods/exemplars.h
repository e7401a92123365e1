#pragma once

#include "core/methods/dataset.h"

namespace traitmark {

/// The frozen encoder's vectors of a prompt's ten best-rated essays among `selection`, which can
/// stand in for a prompt whose text says little (the MLPAS paper's A.2).
std::vector<std::vector<float>> exemplarsOf(const Dataset& dataset, const Selection& selection,
                                            int prompt, const EssayEncoder& encoder);

} // namespace traitmark
