#pragma once

#include "core/analysis/tsne.h"

#include <compare>

namespace traitmark {

struct Neighbour {
    float squaredDistance = 0;
    std::uint32_t index = 0;

    auto operator<=>(const Neighbour&) const = default;
};

/// For each vector, the `count` others nearest to it, nearest first; `count` is under 500 and
/// under their number. Exact up to 1,024 vectors. Beyond that, a forest of random projections finds
/// most of them in time n log n.
std::vector<std::vector<Neighbour>> nearestNeighbours(Vectors vectors, std::size_t count,
                                                      std::uint64_t seed, const Progress& progress);

} // namespace traitmark
