#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace traitmark {

/// The levels that a trait can be given: at least two, rising, and not always evenly spaced.
class Scale {
public:
    static constexpr std::size_t maxLevels = 1001;

    /// 1 to 4.
    Scale() = default;

    /// Empty unless `step` leads from `min` exactly to `max` within maxLevels.
    static std::optional<Scale> even(double min, double max, double step);
    /// Takes the points in any order. Empty unless 2 to maxLevels of them differ, all finite.
    static std::optional<Scale> ofPoints(std::vector<double> points);

    const std::vector<double>& levels() const { return m_levels; }
    std::size_t size() const { return m_levels.size(); }
    double min() const { return m_levels.front(); }
    double max() const { return m_levels.back(); }
    /// The distance between levels, where it is the same throughout.
    std::optional<double> step() const;

    /// Which level `value` is, if it is one.
    std::optional<std::size_t> indexOf(double value) const;
    /// The level nearest to `value`; half way goes up.
    double nearest(double value) const;

    /// Where `value` lies, from 0 at the lowest level to 1 at the highest. Every step counts the
    /// same whatever its points, and values beyond the ends continue the end steps.
    double position(double value) const;
    /// The inverse of position().
    double valueAt(double position) const;

    bool operator==(const Scale&) const = default;

private:
    std::vector<double> m_levels{1, 2, 3, 4};
};

} // namespace traitmark
