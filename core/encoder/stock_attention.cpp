#include "core/encoder/stock_attention.h"

namespace traitmark {

using torch::Tensor;

StockAttention::StockAttention(const Sequences& sequences, const Tensor& like)
    : m_count(std::ssize(sequences.lengths)), m_length(std::ranges::max(sequences.lengths)),
      m_heads(sequences.heads), m_scale(sequences.scale)
{
    std::vector<std::int64_t> places;
    for (std::int64_t first = 0; const std::int64_t length : sequences.lengths) {
        for (std::int64_t token = 0; token < length; ++token)
            places.push_back(first + token);
        first += m_length;
    }
    m_places = tensorOn(like.device(), places);
    m_mask = like.new_full({m_count * m_length}, -INFINITY)
                 .index_fill_(0, m_places, 0)
                 .view({m_count, 1, 1, m_length});
    if (const Tensor& bias = sequences.bias; bias.defined()) {
        const Tensor offsets = bias.narrow(1, bias.size(1) / 2 - m_length + 1, 2 * m_length - 1);
        m_mask = m_mask + offsets.unfold(1, m_length, 1).flip(1).to(like.dtype()).contiguous();
    }
}

Tensor StockAttention::operator()(const Tensor& qkv, double rate) const
{
    const std::int64_t tokens = m_places.size(0);
    const std::vector<Tensor> parts = // Each [sequences, heads, length, size]
        qkv.new_zeros({m_count * m_length, qkv.size(1)})
            .index_copy_(0, m_places, qkv.narrow(0, 0, tokens))
            .view({m_count, m_length, 3, m_heads, -1})
            .transpose(1, 3)
            .unbind(2);
    const Tensor padded = at::scaled_dot_product_attention(parts[0], parts[1], parts[2], m_mask,
                                                           rate, false, m_scale);
    const Tensor rows = padded.transpose(1, 2).reshape({m_count * m_length, -1});
    return at::constant_pad_nd(rows.index_select(0, m_places), {0, 0, 0, qkv.size(0) - tokens});
}

} // namespace traitmark
