#pragma once

#include "core/methods/dataset.h"

#include <torch/types.h>

namespace traitmark {

/// The standard deviation over the first dimension; 1 where nothing varies.
torch::Tensor spreadOf(const torch::Tensor& vectors);

/// Levels off at four deviations, so that no one oddity can carry a score away.
torch::Tensor standardised(const torch::Tensor& vectors, const torch::Tensor& centre,
                           const torch::Tensor& spread);

/// The rows of each prompt's essays, as indices on a device.
std::map<const Prompt*, torch::Tensor> rowsByPrompt(const std::vector<const Prompt*>& prompts,
                                                    torch::Device device);

/// Within each prompt, takes the essays' own mean and spread out: this grades on a curve.
/// Throws where a prompt has too few essays for that.
void relate(const torch::Tensor& vectors, const std::vector<const Prompt*>& prompts);

} // namespace traitmark
