#include "core/domain/scale.h"

#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

constexpr double tolerance = 1e-6;

} // namespace

std::optional<Scale> Scale::even(double min, double max, double step)
{
    const double steps = std::round((max - min) / step);
    const bool fits = step > 0 && steps >= 1 && steps < maxLevels &&
                      std::abs(min + steps * step - max) < tolerance;
    if (!fits)
        return std::nullopt;
    std::vector<double> points;
    for (int i = 0; i <= steps; ++i) // Rounded, so that three steps of 0.1 make 0.3.
        points.push_back(std::round((min + i * step) * 1e9) / 1e9);
    return ofPoints(std::move(points));
}

std::optional<Scale> Scale::ofPoints(std::vector<double> points)
{
    if (!std::ranges::all_of(points, [](double point) { return std::isfinite(point); }))
        return std::nullopt;
    std::ranges::sort(points);
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 2 || points.size() > maxLevels)
        return std::nullopt;
    Scale scale;
    scale.m_levels = std::move(points);
    return scale;
}

std::optional<double> Scale::step() const
{
    const double mean = (max() - min()) / static_cast<double>(size() - 1);
    const auto uneven = [&](double a, double b) { return std::abs(b - a - mean) > tolerance; };
    if (std::ranges::adjacent_find(m_levels, uneven) != m_levels.end())
        return std::nullopt;
    return std::round(mean * 1e9) / 1e9;
}

std::optional<std::size_t> Scale::indexOf(double value) const
{
    const auto level = std::ranges::lower_bound(m_levels, value - tolerance);
    if (level != m_levels.end() && std::abs(*level - value) <= tolerance)
        return level - m_levels.begin();
    return std::nullopt;
}

double Scale::nearest(double value) const
{
    const auto above = std::lower_bound(m_levels.begin() + 1, m_levels.end() - 1, value);
    return *above - value <= value - above[-1] ? *above : above[-1];
}

double Scale::position(double value) const
{
    const auto below = std::lower_bound(m_levels.begin() + 1, m_levels.end() - 1, value) - 1;
    const double index = (below - m_levels.begin()) + (value - *below) / (below[1] - *below);
    return index / static_cast<double>(size() - 1);
}

double Scale::valueAt(double position) const
{
    const auto steps = static_cast<double>(size() - 1);
    const double index = position * steps;
    const auto below = static_cast<std::size_t>(std::clamp(std::floor(index), 0.0, steps - 1));
    return std::lerp(m_levels[below], m_levels[below + 1], index - static_cast<double>(below));
}

} // namespace traitmark
