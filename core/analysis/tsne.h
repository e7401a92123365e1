#pragma once

#include "core/domain/progress.h"

#include <cstdint>
#include <span>
#include <vector>

namespace traitmark {

struct MapPoint {
    float x = 0;
    float y = 0;

    bool operator==(const MapPoint&) const = default;
};

/// Equally long vectors, one after another.
struct Vectors {
    std::span<const float> values;
    std::size_t width = 1;

    std::size_t size() const { return values.size() / width; }
    std::span<const float> operator[](std::size_t index) const
    {
        return values.subspan(index * width, width);
    }
};

struct TsneSettings {
    /// About how many neighbours each point keeps close; lowered where there are few points.
    double perplexity = 30;
    std::uint64_t seed = 1;
    /// Called on the calling thread with the layout so far, every few steps.
    std::function<void(std::span<const MapPoint>)> onLayout;
};

/// Lays vectors out in the plane by t-SNE, in time n log n. On one machine the result follows from
/// the vectors and the settings alone, whatever the number of threads.
std::vector<MapPoint> tsne(Vectors vectors, const TsneSettings& settings = {},
                           const Progress& progress = {});

/// Where another vector belongs on a finished map: among the few vectors nearest to it.
MapPoint placeOnMap(std::span<const float> vector, Vectors vectors,
                    std::span<const MapPoint> layout);

} // namespace traitmark
