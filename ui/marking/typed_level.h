#pragma once

#include "core/domain/scale.h"

#include <QString>

namespace traitmark {

/// What the keys typed so far mean on a scale.
struct TypedLevel {
    /// The level that they spell, if they spell one.
    std::optional<double> level;
    /// More keys could make them another level, as "3" could become "3.5" or "1" "10".
    bool open = false;
};

/// A comma counts as a decimal point, and ".5" as "0.5".
TypedLevel readTypedLevel(const Scale& scale, QString typed);

} // namespace traitmark
