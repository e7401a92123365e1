// Vector helpers for the kernels. Highway compiles this once for each instruction set, so the
// guard below toggles instead of being `#pragma once`.
#if defined(TRAITMARK_VECTOR_MATH_H) == defined(HWY_TARGET_TOGGLE)
#ifdef TRAITMARK_VECTOR_MATH_H
#undef TRAITMARK_VECTOR_MATH_H
#else
#define TRAITMARK_VECTOR_MATH_H
#endif

#include "core/encoder/matrix.h"

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace traitmark::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, laneCount>;
using V = hn::Vec<Floats>;
constexpr Floats floats;
template <typename T>
constexpr hn::Rebind<T, Floats> tagOf;

HWY_INLINE std::int64_t lanes()
{
    return static_cast<std::int64_t>(hn::Lanes(floats));
}

HWY_INLINE V all(float value)
{
    return hn::Set(floats, value);
}

HWY_INLINE V load(const float* from)
{
    return hn::LoadU(floats, from);
}

HWY_INLINE V load(const hwy::bfloat16_t* from)
{
    return hn::PromoteTo(floats, hn::LoadU(tagOf<hwy::bfloat16_t>, from));
}

HWY_INLINE void store(V value, float* to)
{
    hn::StoreU(value, floats, to);
}

HWY_INLINE void store(V value, hwy::bfloat16_t* to)
{
    hn::StoreU(hn::DemoteTo(tagOf<hwy::bfloat16_t>, value), tagOf<hwy::bfloat16_t>, to);
}

/// Calls `action` with a pointer to a row of a Float or BFloat matrix.
template <typename Action>
HWY_INLINE void withRow(const Matrix& matrix, std::int64_t row, const Action& action)
{
    if (matrix.type == Element::Float)
        action(matrix.row<float>(row));
    else
        action(matrix.row<hwy::bfloat16_t>(row));
}

/// 2^x for x up to 127, to a relative error of 3e-6. Far below zero it is tiny and not denormal.
HWY_INLINE V powerOfTwo(V x)
{
    // Adding 1.5 * 2^23 rounds to a whole number, and leaves that in the low bits.
    const V rounder = all(12582912.0F);
    x = hn::Max(x, all(-80));
    const V shifted = hn::Add(x, rounder);
    const V fraction = hn::Sub(x, hn::Sub(shifted, rounder));
    V sum = hn::MulAdd(all(9.57009934e-3F), fraction, all(5.59178599e-2F));
    sum = hn::MulAdd(sum, fraction, all(2.40247448e-1F));
    sum = hn::MulAdd(sum, fraction, all(6.93121815e-1F));
    sum = hn::MulAdd(sum, fraction, all(9.99999261e-1F));
    const auto exponent = hn::ShiftLeft<23>(hn::BitCast(tagOf<std::int32_t>, shifted));
    return hn::BitCast(floats, hn::Add(hn::BitCast(tagOf<std::int32_t>, sum), exponent));
}

/// Dropout's factor, 0 or 1 / (1 - rate), for the elements from `index` on. It is a hash of the
/// index, so the backward pass makes the mask again instead of storing it.
HWY_INLINE V dropoutFactor(std::uint32_t seed, std::int64_t index, float rate)
{
    constexpr auto words = tagOf<std::uint32_t>;
    auto hash = hn::Xor(hn::Iota(words, static_cast<std::uint32_t>(index)), hn::Set(words, seed));
    hash = hn::Mul(hash, hn::Set(words, 0x9E3779B1U));
    hash = hn::Mul(hn::Xor(hash, hn::ShiftRight<15>(hash)), hn::Set(words, 0x85EBCA6BU));
    const auto dropped = hn::Lt(hash, hn::Set(words, static_cast<std::uint32_t>(rate * 0x1p32F)));
    return hn::IfThenZeroElse(hn::RebindMask(floats, dropped), all(1 / (1 - rate)));
}

} // namespace traitmark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
