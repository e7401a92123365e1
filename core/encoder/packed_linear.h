#pragma once

#include "core/encoder/precision.h"
#include "core/encoder/product.h"
#include "core/encoder/row_kernels.h"

namespace traitmark {

/// A linear layer made ready for scoring. Its weights are rounded and packed once, in panels of
/// output columns; rows pass through in blocks small enough to stay in the cache.
class PackedLinear {
public:
    /// `weight` is Float [out, in], and `bias` may be null. For int8, `sample` may hold typical
    /// Float input rows, from which each input column's centre and spread are taken.
    PackedLinear(const Matrix& weight, const float* bias, Precision precision,
                 const Matrix& sample);

    /// out = after(steps(in) W' + bias + residual). Each row of `out` depends on its row of `in`
    /// alone, since every row is quantised on its own range.
    void apply(const Matrix& in, RowInput steps, const Matrix& residual, const RowNorm& after,
               const Matrix& out) const;

    std::int64_t outputs() const { return std::ssize(m_bias); }

private:
    Matrix quantisePanel(const Matrix& weight, std::int64_t first, const std::vector<float>& centre,
                         const std::vector<float>& spread, MatrixBuffer& buffer);

    Precision m_precision;
    std::int64_t m_inputs;
    std::vector<PackedMatrix> m_panels;
    std::vector<float> m_bias;   // [out]
    std::vector<float> m_steps;  // [out]
    std::vector<float> m_totals; // [out]
    std::vector<float> m_gain;   // [in], or empty
    std::vector<float> m_shift;
};

} // namespace traitmark
