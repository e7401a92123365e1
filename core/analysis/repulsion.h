#pragma once

#include "core/analysis/tsne_kernels.h"

namespace traitmark {

/// The repulsive half of t-SNE's gradient, by Barnes-Hut on a k-d tree. The tree is walked once
/// for each leaf rather than for each point, and a leaf's points fill one vector register.
class Repulsion {
public:
    explicit Repulsion(std::size_t points);

    /// Fills `push` with the sum over j of q_ij^2 (y_i - y_j) / Z, where Z is the sum of all q.
    void compute(std::span<const MapPoint> layout, std::span<MapPoint> push);

private:
    struct Node {
        /// Its points, within m_order.
        std::size_t first = 0;
        std::size_t count = 0;
        /// The node after all that lie below it. Its first child follows it directly.
        std::size_t skip = 0;
        MapPoint low;
        MapPoint high;
        MapPoint centre;

        bool isLeaf() const { return count <= tsne_kernels::lanes; }
    };

    void addNode(std::size_t first, std::size_t count);
    void sortPoints(std::span<const MapPoint> layout);
    void measureNodes(std::span<const MapPoint> layout);
    void collectMasses(const Node& leaf, std::vector<tsne_kernels::Mass>& masses) const;

    std::vector<Node> m_nodes;
    std::vector<std::size_t> m_leaves;
    std::vector<std::uint32_t> m_order;
    /// The points in that order.
    std::vector<tsne_kernels::Mass> m_points;
    std::size_t m_steps = 0;
};

} // namespace traitmark
