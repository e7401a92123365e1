#include "core/analysis/tsne.h"

#include "core/analysis/neighbours.h"
#include "core/analysis/random.h"
#include "core/analysis/repulsion.h"
#include "core/domain/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

namespace traitmark {
namespace {

using tsne_kernels::Edge;
using Layout = std::vector<MapPoint>;

// The usual schedule: clusters form under exaggerated attraction, and the
// learning rate grows with the number of points.
constexpr std::size_t earlySteps = 250;
constexpr std::size_t allSteps = 750;
constexpr std::size_t stepsPerLayout = 10;
constexpr float earlyExaggeration = 12;
constexpr float momentum = 0.8F;
constexpr float longestStep = 5;
constexpr float startingSpread = 1e-4F;

void forEachPoint(std::size_t count, const std::function<void(std::size_t)>& task)
{
    constexpr std::size_t chunk = 512;
    parallelFor((count + chunk - 1) / chunk, [&](std::size_t part) {
        for (std::size_t i = part * chunk; i < std::min(count, (part + 1) * chunk); ++i)
            task(i);
    });
}

/// p(j|i): Gaussian weights that sum to 1, as wide as gives them that perplexity.
std::vector<float> weightsOf(std::span<const Neighbour> neighbours, double perplexity)
{
    const float nearest = neighbours.front().squaredDistance;
    const float range = neighbours.back().squaredDistance - nearest;
    std::vector<float> weights(neighbours.size());
    float total = 0;
    float low = -8; // Bounds on the base-2 logarithm of the precision.
    float high = 24;
    for (int halving = 0; halving < 18; ++halving) {
        const float middle = (low + high) / 2;
        const float precision = std::exp2(middle);
        float energy = 0;
        total = 0;
        for (std::size_t j = 0; j < weights.size(); ++j) {
            const float share = range > 0 ? (neighbours[j].squaredDistance - nearest) / range : 0;
            const float exponent = std::min(precision * share, 30.0F);
            weights[j] = std::exp(-exponent);
            total += weights[j];
            energy += weights[j] * exponent;
        }
        (std::log(total) + energy / total > std::log(perplexity) ? low : high) = middle;
    }
    for (float& weight : weights)
        weight /= total;
    return weights;
}

/// The edges of all points in one run of memory, since every step streams through them.
class Graph {
public:
    /// Adds the next point's sorted edges: those to the same point merged, padded for the kernel.
    void add(std::span<const Edge> edges)
    {
        for (const Edge& edge : edges) {
            if (m_edges.size() > m_starts.back() && m_edges.back().other == edge.other)
                m_edges.back().affinity += edge.affinity;
            else
                m_edges.push_back(edge);
        }
        constexpr std::size_t step = tsne_kernels::lanes / 2;
        m_edges.resize((m_edges.size() + step - 1) / step * step);
        m_starts.push_back(m_edges.size());
    }

    std::span<const Edge> operator[](std::size_t point) const
    {
        return std::span(m_edges).subspan(m_starts[point], m_starts[point + 1] - m_starts[point]);
    }

private:
    std::vector<Edge> m_edges;
    std::vector<std::size_t> m_starts{0};
};

/// p_ij = (p(j|i) + p(i|j)) / 2n.
Graph affinitiesOf(Vectors vectors, const TsneSettings& settings, const Progress& progress)
{
    const std::size_t n = vectors.size();
    const double perplexity =
        std::clamp(std::min(settings.perplexity, static_cast<double>(n - 1) / 3), 1.5, 150.0);
    const std::size_t count = std::min(n - 1, static_cast<std::size_t>(3 * perplexity));
    const auto neighbours = nearestNeighbours(vectors, count, settings.seed, progress);
    std::vector<std::vector<float>> weights(n);
    forEachPoint(n, [&](std::size_t i) { weights[i] = weightsOf(neighbours[i], perplexity); });

    std::vector<std::vector<Edge>> edges(n);
    for (std::uint32_t i = 0; i < n; ++i) {
        for (std::size_t j = 0; j < neighbours[i].size(); ++j) {
            const float affinity = weights[i][j] / static_cast<float>(2 * n);
            edges[i].push_back({affinity, neighbours[i][j].index});
            edges[neighbours[i][j].index].push_back({affinity, i});
        }
    }
    forEachPoint(n, [&](std::size_t i) { std::ranges::sort(edges[i], {}, &Edge::other); });
    Graph graph;
    for (const std::vector<Edge>& own : edges)
        graph.add(own);
    return graph;
}

/// Centres the layout, and gives the root mean square distance from the centre.
float centre(Layout& layout)
{
    const auto n = static_cast<double>(layout.size());
    double x = 0;
    double y = 0;
    for (const MapPoint& point : layout) {
        x += point.x;
        y += point.y;
    }
    const MapPoint mean{static_cast<float>(x / n), static_cast<float>(y / n)};
    double squares = 0;
    for (MapPoint& point : layout) {
        point = {point.x - mean.x, point.y - mean.y};
        squares += static_cast<double>(point.x) * point.x + static_cast<double>(point.y) * point.y;
    }
    return static_cast<float>(std::sqrt(squares / n));
}

/// Scales a centred layout to the starting spread. The jitter parts points that coincide, and
/// keeps the layout from lying on a line.
void restart(Layout& layout, float spread, Random& random)
{
    const float scale = spread > 0 ? startingSpread / spread : 0;
    for (MapPoint& point : layout) {
        point = {point.x * scale + random.jitter() * startingSpread / 100,
                 point.y * scale + random.jitter() * startingSpread / 100};
    }
}

/// The first two principal components, by power iteration on a sample. Starting from them keeps
/// the large-scale order of the vectors.
Layout principalComponents(Vectors vectors, Random& random)
{
    using Axis = std::vector<double>;
    const auto dot = [](const Axis& axis, const auto& vector) {
        return std::transform_reduce(axis.begin(), axis.end(), vector.begin(), 0.0);
    };
    const std::size_t stride = vectors.size() / 2000 + 1;
    std::vector<double> along((vectors.size() + stride - 1) / stride);
    std::array<Axis, 2> axes{Axis(vectors.width), Axis(vectors.width)};
    for (Axis& axis : axes) {
        std::ranges::generate(axis, [&] { return random.jitter(); });
        for (int round = 0; round < 30; ++round) {
            for (std::size_t i = 0; i < along.size(); ++i)
                along[i] = dot(axis, vectors[i * stride]);
            const double mean =
                std::reduce(along.begin(), along.end()) / static_cast<double>(along.size());
            std::ranges::fill(axis, 0);
            for (std::size_t i = 0; i < along.size(); ++i) {
                for (std::size_t k = 0; k < vectors.width; ++k)
                    axis[k] += (along[i] - mean) * vectors[i * stride][k];
            }
            const double overlap = &axis == &axes[1] ? dot(axes[0], axis) : 0;
            for (std::size_t k = 0; k < vectors.width; ++k)
                axis[k] -= overlap * axes[0][k];
            const double length = std::max(std::sqrt(dot(axis, axis)), 1e-300);
            for (double& value : axis)
                value /= length;
        }
    }
    Layout layout(vectors.size());
    for (std::size_t i = 0; i < layout.size(); ++i) {
        layout[i] = {static_cast<float>(dot(axes[0], vectors[i])),
                     static_cast<float>(dot(axes[1], vectors[i]))};
    }
    return layout;
}

/// Gradient descent with momentum along one axis, which speeds up while the direction holds.
struct Motion {
    float velocity = 0;
    float gain = 1;

    float step(float gradient, float rate)
    {
        gain = gradient * velocity < 0 ? gain + 0.2F : gain * 0.8F + 0.01F;
        velocity = momentum * velocity - rate * gain * gradient;
        velocity = std::clamp(velocity, -longestStep, longestStep);
        return velocity;
    }
};

} // namespace

std::vector<MapPoint> tsne(Vectors vectors, const TsneSettings& settings, const Progress& progress)
{
    if (!std::ranges::all_of(vectors.values, [](float value) { return std::abs(value) < 1e15F; }))
        throw std::invalid_argument("A map can only be made of finite vectors.");
    const std::size_t n = vectors.size();
    if (n < 2)
        return Layout(n);
    progress.report(Stage::Analysing, 0, allSteps);
    const Graph edges = affinitiesOf(vectors, settings, progress);
    Random random(settings.seed);
    Layout layout = principalComponents(vectors, random);
    restart(layout, centre(layout), random);

    Repulsion repulsion(n);
    Layout push(n);
    Layout next(n);
    std::vector<std::array<Motion, 2>> motions(n);
    for (std::size_t step = 0; step < allSteps; ++step) {
        const float exaggeration = step < earlySteps ? earlyExaggeration : 1;
        const float rate = static_cast<float>(n) / exaggeration;
        repulsion.compute(layout, push);
        forEachPoint(n, [&](std::size_t i) {
            const MapPoint pull = tsne_kernels::attraction(layout[i], edges[i], layout.data());
            next[i] = {layout[i].x + motions[i][0].step(exaggeration * pull.x - push[i].x, rate),
                       layout[i].y + motions[i][1].step(exaggeration * pull.y - push[i].y, rate)};
        });
        layout.swap(next);
        // Without clusters, exaggeration would shrink the layout until rounding wiped it out.
        if (const float spread = centre(layout); spread < startingSpread / 2)
            restart(layout, spread, random);
        progress.report(Stage::Analysing, step + 1, allSteps);
        if (settings.onLayout && step % stepsPerLayout == 0)
            settings.onLayout(layout);
    }
    return layout;
}

MapPoint placeOnMap(std::span<const float> vector, Vectors vectors,
                    std::span<const MapPoint> layout)
{
    std::vector<Neighbour> nearest;
    for (std::uint32_t i = 0; i < layout.size(); ++i) {
        const auto square = [](float a, float b) { return (a - b) * (a - b); };
        nearest.push_back({std::transform_reduce(vector.begin(), vector.end(), vectors[i].begin(),
                                                 0.0F, std::plus(), square),
                           i});
    }
    if (nearest.empty())
        return {};
    const auto count = std::min<std::ptrdiff_t>(std::ssize(nearest), 15);
    std::ranges::partial_sort(nearest, nearest.begin() + count);
    nearest.resize(count);
    const std::vector<float> weights = weightsOf(nearest, static_cast<double>(count) / 4);

    // The weighted geometric median (Weiszfeld), since a mean could fall between two clusters.
    MapPoint place = layout[nearest.front().index];
    for (int round = 0; round < 30; ++round) {
        MapPoint sum;
        float total = 0;
        for (std::size_t j = 0; j < nearest.size(); ++j) {
            const MapPoint point = layout[nearest[j].index];
            const float weight = weights[j] / std::hypot(point.x - place.x, point.y - place.y, 1.F);
            sum = {sum.x + weight * point.x, sum.y + weight * point.y};
            total += weight;
        }
        place = {sum.x / total, sum.y / total};
    }
    return place;
}

} // namespace traitmark
