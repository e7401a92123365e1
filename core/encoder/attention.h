#pragma once

#include "core/encoder/matrix.h"

namespace traitmark {

/// Multi-head self-attention over one sequence.
struct Attention {
    std::int64_t heads = 0;
    float scale = 1;
    /// Float [heads, 2 reach], or no matrix: column reach + j - i is added where token i attends
    /// to token j. The reach is at least the sequence's length, rounded up to laneCount.
    Matrix bias;
    float dropout = 0;
    std::uint32_t seed = 0;

    /// out = softmax(scale Q K' + bias) V, for `qkv` [tokens, 3 width] and `out` [tokens, width],
    /// both Float or both BFloat. One head's weights exist at a time, and none are kept.
    void forward(const Matrix& qkv, const Matrix& out) const;

    /// Writes the gradient of `qkv`, and adds that of `bias` to `biasGradient`.
    void backward(const Matrix& qkv, const Matrix& outGradient, const Matrix& qkvGradient,
                  const Matrix& biasGradient) const;
};

} // namespace traitmark
