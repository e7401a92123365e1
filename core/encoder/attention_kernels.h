#pragma once

#include "core/encoder/matrix.h"

namespace traitmark {

/// One head's softmax over the top left `length` by `length` of a square of Float logits.
struct Softmax {
    std::int64_t length = 0;
    float scale = 1;
    /// Null, or such that bias[j - i] belongs to row i and column j.
    const float* bias = nullptr;
    float dropout = 0;
    std::uint32_t seed = 0;
};

/// Writes weights that still have to be divided by their row's entry in `totals`. The columns past
/// the length get none. `weights` may overlie `logits`, row for row.
void softmaxRows(const Softmax& softmax, const Matrix& logits, const Matrix& weights,
                 float* totals);

/// From the logits and the gradient of the weights, writes the weights and the gradient of the
/// logits, each of which may overlie its source. `biasGradient` is placed as the bias is.
void softmaxGradientRows(const Softmax& softmax, const Matrix& logits, const Matrix& weightGradient,
                         const Matrix& weights, const Matrix& logitGradient, float* biasGradient);

/// out = in / totals by row, from Float to Float or BFloat.
void divideRows(const Matrix& in, const float* totals, const Matrix& out);

} // namespace traitmark
