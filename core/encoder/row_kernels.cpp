#include "core/encoder/row_kernels.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/encoder/row_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/encoder/vector_math.h"

HWY_BEFORE_NAMESPACE();
namespace traitmark::HWY_NAMESPACE {

/// x / (1 + 2^(-x p(x^2))), where p is fitted so that this is within 4e-6 of x Phi(x).
HWY_INLINE V gelu(V x)
{
    const V bounded = hn::Max(x, all(-6));
    const V square = hn::Min(hn::Mul(x, x), all(36));
    V p = hn::MulAdd(all(-3.28844536e-6F), square, all(8.92413717e-5F));
    p = hn::MulAdd(p, square, all(3.55264735e-4F));
    p = hn::MulAdd(p, square, all(-1.05218739e-1F));
    p = hn::MulAdd(p, square, all(-2.30204790F));
    return hn::Div(bounded, hn::Add(all(1), powerOfTwo(hn::Mul(bounded, p))));
}

/// x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2, in the same form.
HWY_INLINE V tanhGelu(V x)
{
    const V bounded = hn::Max(x, all(-6));
    const V p = hn::MulAdd(hn::Mul(bounded, bounded), all(-0.10294324F), all(-2.30220820F));
    return hn::Div(bounded, hn::Add(all(1), powerOfTwo(hn::Mul(bounded, p))));
}

template <typename In, typename Out>
void activate(const In* in, Activation activation, std::int64_t count, Out* out)
{
    switch (activation) {
    case Activation::None:
        for (std::int64_t i = 0; i < count; i += lanes())
            store(load(in + i), out + i);
        break;
    case Activation::Relu:
        for (std::int64_t i = 0; i < count; i += lanes())
            store(hn::Max(load(in + i), all(0)), out + i);
        break;
    case Activation::Gelu:
        for (std::int64_t i = 0; i < count; i += lanes())
            store(gelu(load(in + i)), out + i);
        break;
    case Activation::GatedGelu:
        for (std::int64_t i = 0; i < count; i += lanes())
            store(hn::Mul(tanhGelu(load(in + i)), load(in + count + i)), out + i);
        break;
    }
}

void normalise(float* row, RowNorm norm, std::int64_t count)
{
    V sum = all(0);
    for (std::int64_t i = 0; norm.bias && i < count; i += lanes())
        sum = hn::Add(sum, load(row + i));
    const V mean = all(hn::ReduceSum(floats, sum) / count);
    V squares = all(0);
    for (std::int64_t i = 0; i < count; i += lanes()) {
        const V centred = hn::Sub(load(row + i), mean);
        squares = hn::MulAdd(centred, centred, squares);
    }
    const V scale = all(1 / std::sqrt(hn::ReduceSum(floats, squares) / count + norm.epsilon));
    for (std::int64_t i = 0; i < count; i += lanes()) {
        const V unit = hn::Mul(hn::Sub(load(row + i), mean), scale);
        store(hn::MulAdd(unit, load(norm.weight + i), norm.bias ? load(norm.bias + i) : all(0)),
              row + i);
    }
}

RowRange quantise(float* row, const float* gain, const float* shift, std::int64_t count,
                  std::uint8_t* out)
{
    V lowest = all(0);
    V highest = all(0);
    for (std::int64_t i = 0; i < count; i += lanes()) {
        V x = load(row + i);
        if (gain) {
            x = hn::MulAdd(x, load(gain + i), load(shift + i));
            store(x, row + i);
        }
        lowest = hn::Min(lowest, x);
        highest = hn::Max(highest, x);
    }
    // Zero falls on a step: most of an activation's outputs are at it, and would all round one way.
    const float low = hn::ReduceMin(floats, lowest);
    const float step = std::max((hn::ReduceMax(floats, highest) - low) / 255, 1e-20F);
    const float zero = std::round(-low / step);
    for (std::int64_t i = 0; i < count; i += lanes()) {
        const auto whole = hn::NearestInt(hn::MulAdd(load(row + i), all(1 / step), all(zero)));
        hn::StoreU(hn::DemoteTo(tagOf<std::uint8_t>, whole), tagOf<std::uint8_t>, out + i);
    }
    return {step, -zero * step};
}

void normaliseRowsKernel(const Matrix& rows, const RowNorm& norm)
{
    for (std::int64_t r = 0; r < rows.rows; ++r)
        normalise(rows.row<float>(r), norm, rows.columns);
}

void prepareRowsKernel(const Matrix& in, const RowInput& steps, const Matrix& out, RowRange* ranges)
{
    thread_local MatrixBuffer buffer;
    const std::int64_t count = out.columns;
    auto* row = buffer.shape(Element::Float, 1, count).row<float>(0);
    for (std::int64_t r = 0; r < in.rows; ++r) {
        withRow(in, r, [&](const auto* from) { activate(from, steps.activation, count, row); });
        if (steps.norm.weight)
            normalise(row, steps.norm, count);
        if (out.type == Element::UInt8)
            ranges[r] = quantise(row, steps.gain, steps.shift, count, out.row<std::uint8_t>(r));
        else
            withRow(out, r, [&](auto* to) { activate(row, Activation::None, count, to); });
    }
}

template <bool quantised, bool added, typename Out>
void finish(const Matrix sums, const RowOutput steps, const Matrix out)
{
    for (std::int64_t r = 0; r < out.rows; ++r) {
        const RowRange range = quantised ? steps.ranges[r] : RowRange{};
        const auto* from = sums.row<float>(r);
        const auto* residual = added ? steps.residual.row<float>(r) : nullptr;
        Out* to = out.row<Out>(r);
        // A panel's rows lie far apart, where the processor would not think to look.
        const std::int64_t ahead = std::min<std::int64_t>(r + 4, out.rows - 1);
        const Out* later = out.row<Out>(ahead);
        const auto* laterResidual = added ? steps.residual.row<float>(ahead) : nullptr;
        for (std::int64_t i = 0; i < sums.columns; i += lanes()) {
            hwy::Prefetch(later + i);
            V y = load(from + i);
            if constexpr (quantised) {
                const V whole = hn::ConvertTo(floats, hn::BitCast(tagOf<std::int32_t>, y));
                y = hn::MulAdd(hn::Mul(whole, all(range.step)), load(steps.steps + i),
                               hn::Mul(all(range.low), load(steps.totals + i)));
            }
            y = hn::Add(y, load(steps.bias + i));
            if constexpr (added) {
                hwy::Prefetch(laterResidual + i);
                y = hn::Add(y, load(residual + i));
            }
            store(y, to + i);
        }
    }
}

template <bool quantised>
void finishAs(const Matrix& sums, const RowOutput& steps, const Matrix& out)
{
    if (steps.residual.data)
        finish<quantised, true, float>(sums, steps, out);
    else if (out.type == Element::Float)
        finish<quantised, false, float>(sums, steps, out);
    else
        finish<quantised, false, hwy::bfloat16_t>(sums, steps, out);
}

void finishRowsKernel(const Matrix& sums, const RowOutput& steps, const Matrix& out)
{
    if (sums.type == Element::Int32)
        finishAs<true>(sums, steps, out);
    else
        finishAs<false>(sums, steps, out);
}

QuantisedWeights quantiseWeightsKernel(const float* weights, const float* spread,
                                       const float* centre, std::int64_t count, float limit,
                                       std::int8_t* out)
{
    V largest = all(1e-20F);
    V atCentre = all(0);
    for (std::int64_t i = 0; i < count; i += lanes()) {
        largest = hn::Max(largest, hn::Abs(hn::Mul(load(weights + i), load(spread + i))));
        atCentre = hn::MulAdd(load(weights + i), load(centre + i), atCentre);
    }
    const float step = hn::ReduceMax(floats, largest) / limit;
    auto total = hn::Zero(tagOf<std::int32_t>);
    for (std::int64_t i = 0; i < count; i += lanes()) {
        const V scaled = hn::Mul(hn::Mul(load(weights + i), load(spread + i)), all(1 / step));
        const auto whole = hn::NearestInt(scaled);
        total = hn::Add(total, whole);
        hn::StoreU(hn::DemoteTo(tagOf<std::int8_t>, whole), tagOf<std::int8_t>, out + i);
    }
    return {step, step * hn::ReduceSum(tagOf<std::int32_t>, total),
            hn::ReduceSum(floats, atCentre)};
}

void dropRowsKernel(const Matrix& in, float rate, std::uint32_t seed, const Matrix& out)
{
    const std::int64_t count = in.columns;
    for (std::int64_t r = 0; r < in.rows; ++r) {
        withRow(out, r, [=]<typename T>(T* to) {
            const T* from = in.row<T>(r);
            for (std::int64_t i = 0; i < count; i += lanes())
                store(hn::Mul(load(from + i), dropoutFactor(seed, r * count + i, rate)), to + i);
        });
    }
}

} // namespace traitmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace traitmark {

HWY_EXPORT(prepareRowsKernel);
HWY_EXPORT(normaliseRowsKernel);
HWY_EXPORT(finishRowsKernel);
HWY_EXPORT(quantiseWeightsKernel);
HWY_EXPORT(dropRowsKernel);

void prepareRows(const Matrix& in, const RowInput& steps, const Matrix& out, RowRange* ranges)
{
    HWY_DYNAMIC_DISPATCH(prepareRowsKernel)(in, steps, out, ranges);
}

void normaliseRows(const Matrix& rows, const RowNorm& norm)
{
    HWY_DYNAMIC_DISPATCH(normaliseRowsKernel)(rows, norm);
}

void finishRows(const Matrix& sums, const RowOutput& steps, const Matrix& out)
{
    HWY_DYNAMIC_DISPATCH(finishRowsKernel)(sums, steps, out);
}

QuantisedWeights quantiseWeights(const float* weights, const float* spread, const float* centre,
                                 std::int64_t count, float limit, std::int8_t* out)
{
    return HWY_DYNAMIC_DISPATCH(quantiseWeightsKernel)(weights, spread, centre, count, limit, out);
}

void dropRows(const Matrix& in, float rate, std::uint32_t seed, const Matrix& out)
{
    HWY_DYNAMIC_DISPATCH(dropRowsKernel)(in, rate, seed, out);
}

} // namespace traitmark
#endif
