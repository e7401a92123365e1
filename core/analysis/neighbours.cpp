#include "core/analysis/neighbours.h"

#include "core/analysis/random.h"
#include "core/analysis/tsne_kernels.h"
#include "core/domain/parallel.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace traitmark {
namespace {

using tsne_kernels::distanceBlock;
using Leaf = std::span<std::uint32_t>;

constexpr std::size_t largestLeaf = 1024;
constexpr std::size_t trees = 12;

/// The line between the means of two clusters, found from a sample.
std::vector<float> splittingLine(Vectors vectors, Leaf members, Random& random)
{
    const auto pick = [&] { return vectors[members[random.below(members.size())]]; };
    std::array<std::vector<float>, 2> means;
    std::array<float, 2> counts{1, 1};
    for (std::vector<float>& mean : means) {
        const auto start = pick();
        mean.assign(start.begin(), start.end());
    }
    for (int sample = 0; sample < 32; ++sample) {
        const auto vector = pick();
        float lean = 0;
        for (std::size_t k = 0; k < vectors.width; ++k)
            lean += (means[1][k] - means[0][k]) * (2 * vector[k] - means[0][k] - means[1][k]);
        const std::size_t side = lean > 0 ? 1 : 0;
        counts[side] += 1;
        for (std::size_t k = 0; k < vectors.width; ++k)
            means[side][k] += (vector[k] - means[side][k]) / counts[side];
    }
    std::ranges::transform(means[0], means[1], means[0].begin(), std::minus());
    return means[0];
}

void split(Vectors vectors, Leaf members, Random& random, std::vector<Leaf>& leaves)
{
    if (members.size() <= largestLeaf) {
        leaves.push_back(members);
        return;
    }
    const std::vector<float> line = splittingLine(vectors, members, random);
    std::vector<std::pair<float, std::uint32_t>> along;
    for (const std::uint32_t member : members) {
        along.emplace_back(
            std::transform_reduce(line.begin(), line.end(), vectors[member].begin(), 0.0F), member);
    }
    const std::size_t half = members.size() / 2;
    std::ranges::nth_element(along, along.begin() + static_cast<std::ptrdiff_t>(half));
    std::ranges::transform(along, members.begin(), [](const auto& entry) { return entry.second; });
    split(vectors, members.first(half), random, leaves);
    split(vectors, members.subspan(half), random, leaves);
}

/// Keeps the nearest `count` of both sorted lists. A pair's distance comes out the same in every
/// leaf, so a neighbour that is found again is equal to its first entry.
void merge(std::vector<Neighbour>& best, std::vector<Neighbour>& found, std::size_t count)
{
    if (found.size() > count) {
        std::ranges::nth_element(found, found.begin() + static_cast<std::ptrdiff_t>(count));
        found.resize(count);
    }
    std::ranges::sort(found);
    std::vector<Neighbour> both(best.size() + found.size());
    both.erase(std::ranges::set_union(best, found, both.begin()).out, both.end());
    best.assign(both.begin(), both.begin() + std::min<std::ptrdiff_t>(count, std::ssize(both)));
}

/// Measures every member of the leaf against every other.
void search(Vectors vectors, Leaf leaf, std::size_t count, std::span<std::vector<Neighbour>> best)
{
    const std::size_t padded = (leaf.size() + distanceBlock - 1) / distanceBlock * distanceBlock;
    std::vector<float> blocks(padded * vectors.width); // [block][dimension][member]
    for (std::size_t i = 0; i < leaf.size(); ++i) {
        float* column = &blocks[(i - i % distanceBlock) * vectors.width + i % distanceBlock];
        for (std::size_t k = 0; k < vectors.width; ++k)
            column[k * distanceBlock] = vectors[leaf[i]][k];
    }
    constexpr std::size_t batch = 16; // Members that share a block while it is in the cache.
    std::vector<float> distances(batch * padded);
    std::vector<Neighbour> found;
    for (std::size_t start = 0; start < leaf.size(); start += batch) {
        const Leaf members = leaf.subspan(start, std::min(batch, leaf.size() - start));
        for (std::size_t first = 0; first < padded; first += distanceBlock) {
            for (std::size_t i = 0; i < members.size(); ++i) {
                tsne_kernels::squaredDistances(vectors[members[i]], &blocks[first * vectors.width],
                                               &distances[i * padded + first]);
            }
        }
        for (std::size_t i = 0; i < members.size(); ++i) {
            std::vector<Neighbour>& own = best[members[i]];
            const float limit = own.size() < count ? std::numeric_limits<float>::infinity()
                                                   : own.back().squaredDistance;
            found.clear();
            for (std::size_t j = 0; j < leaf.size(); ++j) {
                if (distances[i * padded + j] < limit && j != start + i)
                    found.push_back({distances[i * padded + j], leaf[j]});
            }
            merge(own, found, count);
        }
    }
}

} // namespace

std::vector<std::vector<Neighbour>> nearestNeighbours(Vectors vectors, std::size_t count,
                                                      std::uint64_t seed, const Progress& progress)
{
    std::vector<std::vector<Neighbour>> best(vectors.size());
    std::vector<std::uint32_t> order(vectors.size());
    std::ranges::iota(order, 0);
    Random random(seed);
    for (std::size_t tree = 0; tree < (order.size() > largestLeaf ? trees : 1); ++tree) {
        std::vector<Leaf> leaves;
        split(vectors, order, random, leaves);
        parallelFor(leaves.size(), [&](std::size_t leaf) {
            progress.check();
            search(vectors, leaves[leaf], count, best);
        });
    }
    return best;
}

} // namespace traitmark
