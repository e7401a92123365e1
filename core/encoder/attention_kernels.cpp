#include "core/encoder/attention_kernels.h"

#include <algorithm>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/encoder/attention_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/encoder/vector_math.h"

HWY_BEFORE_NAMESPACE();
namespace traitmark::HWY_NAMESPACE {

/// Writes exp(logit - the row's highest) for row `r`, and gives the sum.
template <typename Out>
HWY_INLINE float exponentiate(const Softmax softmax, const Matrix logits, std::int64_t r, Out* out)
{
    auto* row = logits.row<float>(r);
    std::fill(row + softmax.length, row + logits.columns, -1e30F);
    V highest = all(-1e30F);
    for (std::int64_t i = 0; i < logits.columns; i += lanes()) {
        V x = load(row + i);
        if (softmax.bias) {
            x = hn::MulAdd(load(softmax.bias + i - r), all(1 / softmax.scale), x);
            store(x, row + i);
        }
        highest = hn::Max(highest, x);
    }
    const V factor = all(softmax.scale * std::numbers::log2e_v<float>);
    const V shift = hn::Mul(hn::MaxOfLanes(floats, highest), factor);
    V total = all(0);
    for (std::int64_t i = 0; i < logits.columns; i += lanes()) {
        const V weight = powerOfTwo(hn::MulSub(load(row + i), factor, shift));
        total = hn::Add(total, weight);
        store(weight, out + i);
    }
    return hn::ReduceSum(floats, total);
}

HWY_INLINE V kept(const Softmax& softmax, std::int64_t index)
{
    return softmax.dropout > 0 ? dropoutFactor(softmax.seed, index, softmax.dropout) : all(1);
}

void softmaxRowsKernel(const Softmax softmax, const Matrix& logits, const Matrix& weights,
                       float* totals)
{
    const std::int64_t count = logits.columns;
    for (std::int64_t r = 0; r < softmax.length; ++r) {
        withRow(weights, r, [=](auto* out) {
            totals[r] = exponentiate(softmax, logits, r, out);
            for (std::int64_t i = 0; softmax.dropout > 0 && i < count; i += lanes())
                store(hn::Mul(load(out + i), kept(softmax, r * count + i)), out + i);
        });
    }
}

void softmaxGradientRowsKernel(const Softmax softmax, const Matrix& logits,
                               const Matrix& weightGradient, const Matrix& weights,
                               const Matrix& logitGradient, float* biasGradient)
{
    thread_local MatrixBuffer buffer;
    const std::int64_t count = logits.columns;
    auto* share = buffer.shape(Element::Float, 1, count).row<float>(0);
    for (std::int64_t r = 0; r < softmax.length; ++r) {
        const V inverse = all(1 / exponentiate(softmax, logits, r, share));
        auto* incoming = weightGradient.row<float>(r);
        withRow(weights, r, [=]<typename T>(T* out) {
            // With p the softmax and g its gradient, the logits' is p (g - sum(p g)).
            V sum = all(0);
            for (std::int64_t i = 0; i < count; i += lanes()) {
                const V weight =
                    hn::Mul(hn::Mul(load(share + i), inverse), kept(softmax, r * count + i));
                const V product = hn::Mul(weight, load(incoming + i));
                sum = hn::Add(sum, product);
                store(weight, out + i);
                store(product, incoming + i);
            }
            const V mean = hn::Mul(hn::SumOfLanes(floats, sum), inverse);
            T* outgoing = logitGradient.row<T>(r);
            for (std::int64_t i = 0; i < count; i += lanes()) {
                const V gradient = hn::NegMulAdd(load(share + i), mean, load(incoming + i));
                if (biasGradient)
                    store(hn::Add(load(biasGradient + i - r), gradient), biasGradient + i - r);
                store(hn::Mul(gradient, all(softmax.scale)), outgoing + i);
            }
        });
    }
}

void divideRowsKernel(const Matrix& in, const float* totals, const Matrix& out)
{
    const std::int64_t count = out.columns;
    for (std::int64_t r = 0; r < out.rows; ++r) {
        const V inverse = all(1 / totals[r]);
        const auto* from = in.row<float>(r);
        withRow(out, r, [=](auto* to) {
            for (std::int64_t i = 0; i < count; i += lanes())
                store(hn::Mul(load(from + i), inverse), to + i);
        });
    }
}

} // namespace traitmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace traitmark {

HWY_EXPORT(softmaxRowsKernel);
HWY_EXPORT(softmaxGradientRowsKernel);
HWY_EXPORT(divideRowsKernel);

void softmaxRows(const Softmax& softmax, const Matrix& logits, const Matrix& weights, float* totals)
{
    HWY_DYNAMIC_DISPATCH(softmaxRowsKernel)(softmax, logits, weights, totals);
}

void softmaxGradientRows(const Softmax& softmax, const Matrix& logits, const Matrix& weightGradient,
                         const Matrix& weights, const Matrix& logitGradient, float* biasGradient)
{
    HWY_DYNAMIC_DISPATCH(softmaxGradientRowsKernel)(softmax, logits, weightGradient, weights,
                                                    logitGradient, biasGradient);
}

void divideRows(const Matrix& in, const float* totals, const Matrix& out)
{
    HWY_DYNAMIC_DISPATCH(divideRowsKernel)(in, totals, out);
}

} // namespace traitmark
#endif
