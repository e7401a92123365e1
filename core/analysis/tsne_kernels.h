#pragma once

#include "core/analysis/tsne.h"

#include <array>

/// The inner loops of t-SNE, in the widest vector instructions that the processor has.
namespace traitmark::tsne_kernels {

/// The most floats that a kernel takes in one step. Its arrays are padded to a multiple.
inline constexpr std::size_t lanes = 16;
inline constexpr std::size_t distanceBlock = 4 * lanes;

/// From `vector` to each of distanceBlock others, which `block` holds as [dimension][other].
void squaredDistances(std::span<const float> vector, const float* block, float* distances);

/// The kernel loads both fields as one 64-bit lane.
struct alignas(8) Edge {
    float affinity = 0;
    std::uint32_t other = 0;
};

/// The sum of p q (point - other) over the edges, with q = 1 / (1 + distance^2). There must be a
/// multiple of lanes / 2 edges.
MapPoint attraction(MapPoint point, std::span<const Edge> edges, const MapPoint* layout);

/// Some points, seen from afar as one.
struct Mass {
    MapPoint centre;
    float count = 0;
};

/// Points that lie close together, and what the masses do to them.
struct Bunch {
    std::array<float, lanes> x{};
    std::array<float, lanes> y{};
    /// The sums of count q^2 (point - centre), and of count q.
    std::array<float, lanes> pushX{};
    std::array<float, lanes> pushY{};
    std::array<float, lanes> closeness{};
};

void repel(Bunch& bunch, std::span<const Mass> masses);

} // namespace traitmark::tsne_kernels
