#pragma once

#include "core/analysis/random.h"

#include <algorithm>

namespace traitmark::testing {

/// Close to a standard normal draw.
inline double normal(Random& random)
{
    return random.jitter() + random.jitter() + random.jitter();
}

/// `count` vectors around `clusters` centres that lie well apart; vector i is of cluster
/// i % clusters.
inline std::vector<float> clusteredVectors(std::size_t count, std::size_t width,
                                           std::size_t clusters)
{
    Random random(7);
    std::vector<float> centres(clusters * width);
    std::ranges::generate(centres, [&] { return 4 * random.jitter(); });
    std::vector<float> values(count * width);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = centres[i % centres.size()] + random.jitter();
    return values;
}

} // namespace traitmark::testing
