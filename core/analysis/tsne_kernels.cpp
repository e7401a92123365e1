#include "core/analysis/tsne_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/analysis/tsne_kernels.cpp"
#include <hwy/foreach_target.h> // Before highway.h.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace traitmark::tsne_kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, lanes>;

void squaredDistances(std::span<const float> vector, const float* block, float* distances)
{
    const Floats d;
    const std::size_t step = hn::Lanes(d);
    for (std::size_t first = 0; first < distanceBlock; first += 4 * step) {
        auto sum0 = hn::Zero(d);
        auto sum1 = sum0;
        auto sum2 = sum0;
        auto sum3 = sum0;
        const float* row = block + first;
        for (const float value : vector) {
            const auto own = hn::Set(d, value);
            const auto gap0 = hn::Sub(own, hn::LoadU(d, row));
            const auto gap1 = hn::Sub(own, hn::LoadU(d, row + step));
            const auto gap2 = hn::Sub(own, hn::LoadU(d, row + 2 * step));
            const auto gap3 = hn::Sub(own, hn::LoadU(d, row + 3 * step));
            sum0 = hn::MulAdd(gap0, gap0, sum0);
            sum1 = hn::MulAdd(gap1, gap1, sum1);
            sum2 = hn::MulAdd(gap2, gap2, sum2);
            sum3 = hn::MulAdd(gap3, gap3, sum3);
            row += distanceBlock;
        }
        hn::StoreU(sum0, d, distances + first);
        hn::StoreU(sum1, d, distances + first + step);
        hn::StoreU(sum2, d, distances + first + 2 * step);
        hn::StoreU(sum3, d, distances + first + 3 * step);
    }
}

// Lanes alternate x and y, so that one gather fetches whole points.
MapPoint attraction(MapPoint point, std::span<const Edge> edges, const MapPoint* layout)
{
    const Floats d;
    const hn::Repartition<std::int64_t, Floats> pairs;
    const auto own = hn::OddEven(hn::Set(d, point.y), hn::Set(d, point.x));
    auto sum = hn::Zero(d);
    for (std::size_t first = 0; first < edges.size(); first += hn::Lanes(pairs)) {
        const auto packed = hn::LoadU(d, &edges[first].affinity);
        const auto others = hn::GatherIndex(pairs, reinterpret_cast<const std::int64_t*>(layout),
                                            hn::ShiftRight<32>(hn::BitCast(pairs, packed)));
        const auto gap = hn::Sub(own, hn::BitCast(d, others));
        const auto half = hn::MulAdd(gap, gap, hn::Set(d, 0.5F));
        const auto pull = hn::Div(hn::DupEven(packed), hn::Add(half, hn::Reverse2(d, half)));
        sum = hn::MulAdd(pull, gap, sum);
    }
    return {hn::ReduceSum(d, hn::OddEven(hn::Zero(d), sum)),
            hn::ReduceSum(d, hn::OddEven(sum, hn::Zero(d)))};
}

void repel(Bunch& bunch, std::span<const Mass> masses)
{
    const Floats d;
    const auto one = hn::Set(d, 1);
    for (std::size_t first = 0; first < lanes; first += hn::Lanes(d)) {
        const auto x = hn::LoadU(d, &bunch.x[first]);
        const auto y = hn::LoadU(d, &bunch.y[first]);
        auto pushX = hn::Zero(d);
        auto pushY = pushX;
        auto closeness = pushX;
        for (const Mass& mass : masses) {
            const auto gapX = hn::Sub(x, hn::Set(d, mass.centre.x));
            const auto gapY = hn::Sub(y, hn::Set(d, mass.centre.y));
            const auto q = hn::Div(one, hn::MulAdd(gapX, gapX, hn::MulAdd(gapY, gapY, one)));
            const auto weighted = hn::Mul(q, hn::Set(d, mass.count));
            const auto push = hn::Mul(weighted, q);
            closeness = hn::Add(closeness, weighted);
            pushX = hn::MulAdd(push, gapX, pushX);
            pushY = hn::MulAdd(push, gapY, pushY);
        }
        hn::StoreU(pushX, d, &bunch.pushX[first]);
        hn::StoreU(pushY, d, &bunch.pushY[first]);
        hn::StoreU(closeness, d, &bunch.closeness[first]);
    }
}

} // namespace traitmark::tsne_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace traitmark::tsne_kernels {

HWY_EXPORT(squaredDistances);
HWY_EXPORT(attraction);
HWY_EXPORT(repel);

void squaredDistances(std::span<const float> vector, const float* block, float* distances)
{
    HWY_DYNAMIC_DISPATCH(squaredDistances)(vector, block, distances);
}

MapPoint attraction(MapPoint point, std::span<const Edge> edges, const MapPoint* layout)
{
    return HWY_DYNAMIC_DISPATCH(attraction)(point, edges, layout);
}

void repel(Bunch& bunch, std::span<const Mass> masses)
{
    HWY_DYNAMIC_DISPATCH(repel)(bunch, masses);
}

} // namespace traitmark::tsne_kernels
#endif
