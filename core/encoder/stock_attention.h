#pragma once

#include "core/encoder/operators.h"

namespace traitmark {

/// Attention in libtorch's own operators, for devices other than the processor. It pads the
/// sequences to one length, and serves every layer of one pass.
class StockAttention {
public:
    /// `like` has the type and the device of the queries, keys and values.
    StockAttention(const Sequences& sequences, const torch::Tensor& like);

    /// As Operators::attend, with dropout at this rate.
    torch::Tensor operator()(const torch::Tensor& qkv, double rate) const;

private:
    std::int64_t m_count;
    std::int64_t m_length;
    std::int64_t m_heads;
    double m_scale;
    /// Each token's row among the padded ones.
    torch::Tensor m_places;
    /// The bias, and minus infinity for keys that are padding.
    torch::Tensor m_mask;
};

} // namespace traitmark
