#pragma once

#include "core/encoder/config.h"

#include <torch/types.h>

namespace traitmark {

/// Layer norm, or RMS norm where there is no bias. Without a weight it is absent.
struct Norm {
    torch::Tensor weight;
    torch::Tensor bias;
    double epsilon = 0;
};

struct Linear {
    torch::Tensor weight; // [out, in]
    torch::Tensor bias;   // [out], or none
};

struct Layer {
    /// Queries, keys and values in one.
    Linear qkv;
    Linear attentionOut;
    /// For a gated activation, the gate and the values in one.
    Linear up;
    Linear down;
    Norm attentionNorm;
    Norm feedForwardNorm;

    std::array<Linear*, 4> linears() { return {&qkv, &attentionOut, &up, &down}; }
};

/// A backbone's tensors, under the same names for every family.
struct EncoderWeights {
    torch::Tensor words;      // [vocabulary, width], as stored
    torch::Tensor positions;  // [window, width]; none for T5
    torch::Tensor bucketBias; // [buckets, heads]; only for T5
    Norm inputNorm;
    std::vector<Layer> layers;
    Norm outputNorm;

    /// Reads the first `config.layers` layers from model.safetensors in a hub folder.
    static EncoderWeights load(const std::filesystem::path& folder, const EncoderConfig& config,
                               torch::Device device);
};

} // namespace traitmark
