#include "core/analysis/repulsion.h"

#include "core/domain/parallel.h"

#include <algorithm>
#include <numeric>

namespace traitmark {
namespace {

using tsne_kernels::lanes;
using tsne_kernels::Mass;

/// A node counts as one mass where its width is under this share of its distance.
constexpr float theta = 0.6F;
/// Points move little in a step, and a stale tree is only slower, never less exact.
constexpr std::size_t stepsPerSort = 4;
constexpr std::size_t leavesPerTask = 32;

void widen(MapPoint& low, MapPoint& high, MapPoint point)
{
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

} // namespace

Repulsion::Repulsion(std::size_t points) : m_order(points), m_points(points)
{
    std::ranges::iota(m_order, 0);
    addNode(0, points);
}

void Repulsion::addNode(std::size_t first, std::size_t count)
{
    const std::size_t index = m_nodes.size();
    m_nodes.push_back({first, count});
    if (m_nodes[index].isLeaf()) {
        m_leaves.push_back(index);
    } else {
        const std::size_t half = (count + lanes - 1) / lanes / 2 * lanes; // So leaves are full.
        addNode(first, half);
        addNode(first + half, count - half);
    }
    m_nodes[index].skip = m_nodes.size();
}

void Repulsion::sortPoints(std::span<const MapPoint> layout)
{
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        if (m_nodes[index].isLeaf())
            continue;
        const auto points = std::span(m_order).subspan(m_nodes[index].first, m_nodes[index].count);
        MapPoint low = layout[points.front()];
        MapPoint high = low;
        for (const std::uint32_t point : points)
            widen(low, high, layout[point]);
        const auto axis = high.x - low.x > high.y - low.y ? &MapPoint::x : &MapPoint::y;
        const auto half = static_cast<std::ptrdiff_t>(m_nodes[index + 1].count);
        std::ranges::nth_element(points, points.begin() + half, {},
                                 [&](std::uint32_t point) { return layout[point].*axis; });
    }
}

void Repulsion::measureNodes(std::span<const MapPoint> layout)
{
    for (std::size_t i = 0; i < m_order.size(); ++i)
        m_points[i] = {layout[m_order[i]], 1};
    for (std::size_t index = m_nodes.size(); index-- > 0;) {
        Node& node = m_nodes[index];
        node.low = node.high = m_points[node.first].centre;
        node.centre = {};
        const auto add = [&](MapPoint centre, std::size_t count) {
            const float share = static_cast<float>(count) / static_cast<float>(node.count);
            node.centre = {node.centre.x + share * centre.x, node.centre.y + share * centre.y};
        };
        if (node.isLeaf()) {
            for (const Mass& point : std::span(m_points).subspan(node.first, node.count)) {
                widen(node.low, node.high, point.centre);
                add(point.centre, 1);
            }
            continue;
        }
        for (const Node* child : {&m_nodes[index + 1], &m_nodes[m_nodes[index + 1].skip]}) {
            widen(node.low, node.high, child->low);
            widen(node.low, node.high, child->high);
            add(child->centre, child->count);
        }
    }
}

void Repulsion::collectMasses(const Node& leaf, std::vector<Mass>& masses) const
{
    masses.clear();
    for (std::size_t index = 0; index < m_nodes.size();) {
        const Node& node = m_nodes[index];
        const float x = std::clamp(node.centre.x, leaf.low.x, leaf.high.x) - node.centre.x;
        const float y = std::clamp(node.centre.y, leaf.low.y, leaf.high.y) - node.centre.y;
        const float width = std::max(node.high.x - node.low.x, node.high.y - node.low.y);
        // q is nearly flat within half a unit, so a small enough node is one mass at any distance.
        if (width * width < theta * theta * (x * x + y * y + 0.25F)) {
            masses.push_back({node.centre, static_cast<float>(node.count)});
            index = node.skip;
            continue;
        }
        if (node.isLeaf()) {
            const auto points = std::span(m_points).subspan(node.first, node.count);
            masses.append_range(points);
        }
        ++index;
    }
}

void Repulsion::compute(std::span<const MapPoint> layout, std::span<MapPoint> push)
{
    if (m_steps++ % stepsPerSort == 0)
        sortPoints(layout);
    measureNodes(layout);

    // Z is summed by task and then in order, so that threads do not change its rounding.
    std::vector<double> closeness((m_leaves.size() + leavesPerTask - 1) / leavesPerTask);
    parallelFor(closeness.size(), [&](std::size_t task) {
        std::vector<Mass> masses;
        double sum = 0;
        const std::size_t end = std::min(m_leaves.size(), (task + 1) * leavesPerTask);
        for (std::size_t number = task * leavesPerTask; number < end; ++number) {
            const Node& leaf = m_nodes[m_leaves[number]];
            tsne_kernels::Bunch bunch;
            for (std::size_t i = 0; i < leaf.count; ++i) {
                bunch.x[i] = m_points[leaf.first + i].centre.x;
                bunch.y[i] = m_points[leaf.first + i].centre.y;
            }
            collectMasses(leaf, masses);
            tsne_kernels::repel(bunch, masses);
            for (std::size_t i = 0; i < leaf.count; ++i) {
                push[m_order[leaf.first + i]] = {bunch.pushX[i], bunch.pushY[i]};
                sum += bunch.closeness[i] - 1; // Less the point itself.
            }
        }
        closeness[task] = sum;
    });
    const double z = std::max(std::ranges::fold_left(closeness, 0.0, std::plus()), 1e-6);
    const auto scale = static_cast<float>(1 / z);
    for (MapPoint& point : push)
        point = {point.x * scale, point.y * scale};
}

} // namespace traitmark
