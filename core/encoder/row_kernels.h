#pragma once

// The passes over memory that stand before and after a matrix product, each fused into one walk
// over a row while it is in the first-level cache.

#include "core/encoder/activation.h"
#include "core/encoder/matrix.h"

namespace traitmark {

/// Layer norm, or RMS norm where there is no bias. The default does nothing.
struct RowNorm {
    const float* weight = nullptr;
    const float* bias = nullptr;
    float epsilon = 0;
};

/// A quantised row stands for `step * byte + low`.
struct RowRange {
    float step = 1;
    float low = 0;
};

/// What is done to a row on its way into a product, in this order.
struct RowInput {
    Activation activation = Activation::None;
    RowNorm norm;
    /// For UInt8 only, and optional: each column becomes `x * gain + shift` before it is rounded.
    const float* gain = nullptr;
    const float* shift = nullptr;
};

/// From Float or BFloat to Float, BFloat or UInt8. Each UInt8 row gets its own entry in `ranges`.
void prepareRows(const Matrix& in, const RowInput& steps, const Matrix& out,
                 RowRange* ranges = nullptr);

/// Float rows, in place.
void normaliseRows(const Matrix& rows, const RowNorm& norm);

/// What is done to a product on its way out. The pointers are by column, but for `ranges`.
struct RowOutput {
    const float* bias = nullptr;
    /// Float, or no matrix.
    Matrix residual;
    /// For Int32 sums: the input rows' ranges, and each weight column's step and total.
    const RowRange* ranges = nullptr;
    const float* steps = nullptr;
    const float* totals = nullptr;
};

/// From Float or Int32 to Float or, with no residual, BFloat.
void finishRows(const Matrix& sums, const RowOutput& steps, const Matrix& out);

struct QuantisedWeights {
    float step = 0;
    /// The sum of the rounded weights.
    float total = 0;
    /// What the exact weights give for the input `centre`.
    float atCentre = 0;
};

/// Rounds `weights * spread` to whole multiples of a step, from -limit to limit.
QuantisedWeights quantiseWeights(const float* weights, const float* spread, const float* centre,
                                 std::int64_t count, float limit, std::int8_t* out);

/// out = in / (1 - rate), but 0 for a share `rate` of the elements, which `seed` picks.
void dropRows(const Matrix& in, float rate, std::uint32_t seed, const Matrix& out);

} // namespace traitmark
