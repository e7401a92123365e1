#pragma once

#include "core/domain/scale.h"

#include <algorithm>
#include <cmath>

namespace traitmark {

/// Models work on one scale, whatever the rubric: 0 to 1 over a rubric of nine levels.
///
/// Raters use a short scale's ends far more readily than a long one's. The spread of their scores,
/// as a share of the scale, falls with the root of the number of steps, up to about ten. So a short
/// scale covers only the middle of the common one; a straight line from end to end would give most
/// of a class the same level.
inline double commonSpan(const Scale& scale)
{
    return std::sqrt(std::min(static_cast<double>(scale.size() - 1), 10.0) / 8);
}

inline double toCommon(const Scale& scale, double value)
{
    return 0.5 + (scale.position(value) - 0.5) * commonSpan(scale);
}

/// Unrounded, and within the scale's ends.
inline double fromCommon(const Scale& scale, double position)
{
    return scale.valueAt(std::clamp(0.5 + (position - 0.5) / commonSpan(scale), 0.0, 1.0));
}

/// Prototypes stand at this many places along the common scale.
constexpr int commonLevels = 9;

inline int commonLevel(double position)
{
    return static_cast<int>(std::lround(std::clamp(position, 0.0, 1.0) * (commonLevels - 1)));
}

} // namespace traitmark
