#include "core/encoder/attention.h"

#include "core/encoder/attention_kernels.h"
#include "core/encoder/product.h"
#include "core/encoder/row_kernels.h"

#include <cstring>

namespace traitmark {
namespace {

struct Buffers {
    MatrixBuffer queries, keys, values, incoming, logits, weightGradient, result;
};

Buffers& buffers()
{
    thread_local Buffers own;
    return own;
}

/// Copies one head's columns together, with rows of zeros up to a round length.
Matrix gather(const Matrix& from, std::int64_t head, std::int64_t size, MatrixBuffer& buffer)
{
    const Matrix to = buffer.shape(from.type, roundUp(from.rows, laneCount), size);
    const Matrix columns = from.columnRange(head * size, size);
    const std::int64_t bytes = size * sizeOf(from.type);
    for (std::int64_t r = 0; r < from.rows; ++r)
        std::memcpy(to.row(r), columns.row(r), bytes);
    std::memset(to.row(from.rows), 0, (to.rows - from.rows) * bytes);
    return to;
}

/// The same memory, with each row holding numbers of another type from its start.
Matrix overlay(const Matrix& floats, Element type)
{
    return {floats.data, type, floats.rows, floats.columns, floats.stride * 4 / sizeOf(type)};
}

float* middleOf(const Matrix& bias, std::int64_t head)
{
    return bias.data ? bias.row<float>(head) + bias.columns / 2 : nullptr;
}

/// What the forward and backward passes both start from.
struct Head {
    Head(const Attention& attention, const Matrix& qkv, std::int64_t head)
        : size(qkv.columns / 3 / attention.heads),
          queries(gather(qkv, head, size, buffers().queries)),
          keys(gather(qkv, attention.heads + head, size, buffers().keys)),
          values(gather(qkv, 2 * attention.heads + head, size, buffers().values)),
          logits(buffers().logits.shape(Element::Float, keys.rows, keys.rows)),
          weights(overlay(logits, qkv.type)),
          result(buffers().result.shape(Element::Float, keys.rows, size)),
          softmax{qkv.rows, attention.scale, middleOf(attention.bias, head), attention.dropout,
                  attention.seed + static_cast<std::uint32_t>(head) * 0x9E3779B9U}
    {
        // The rows past the length come out as zeros, which is also what they are as weights.
        multiply(queries, keys.t(), logits);
    }

    std::int64_t size;
    Matrix queries, keys, values, logits, weights, result;
    Softmax softmax;
};

} // namespace

void Attention::forward(const Matrix& qkv, const Matrix& out) const
{
    std::vector<float> totals(qkv.rows);
    for (std::int64_t index = 0; index < heads; ++index) {
        const Head head(*this, qkv, index);
        softmaxRows(head.softmax, head.logits, head.weights, totals.data());
        multiply(head.weights, head.values, head.result);
        divideRows(head.result, totals.data(), out.columnRange(index * head.size, head.size));
    }
}

void Attention::backward(const Matrix& qkv, const Matrix& outGradient, const Matrix& qkvGradient,
                         const Matrix& biasGradient) const
{
    for (std::int64_t index = 0; index < heads; ++index) {
        const Head head(*this, qkv, index);
        const Matrix incoming = gather(outGradient, index, head.size, buffers().incoming);
        const Matrix weightGradient =
            buffers().weightGradient.shape(Element::Float, head.keys.rows, head.keys.rows);
        const Matrix logitGradient = overlay(weightGradient, qkv.type);
        multiply(incoming, head.values.t(), weightGradient);
        softmaxGradientRows(head.softmax, head.logits, weightGradient, head.weights, logitGradient,
                            middleOf(biasGradient, index));

        const auto write = [&](std::int64_t part, const Matrix& a, const Matrix& b) {
            multiply(a, b, head.result);
            prepareRows(head.result.rowRange(0, qkv.rows), {},
                        qkvGradient.columnRange((part * heads + index) * head.size, head.size));
        };
        write(0, logitGradient, head.keys);
        write(1, logitGradient.t(), head.queries);
        write(2, head.weights.t(), incoming);
    }
}

} // namespace traitmark
