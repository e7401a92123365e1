#pragma once

#include "core/domain/rubric.h"

namespace traitmark {

/// A trait's name as a heading, with a capital.
QString traitTitle(const QString& name);
/// Such as "3 · Proficient", or "3" for a level with no name.
QString levelText(const Trait& trait, double level);
/// Empty where the rubric has none.
QString levelDescription(const Trait& trait, double level);

} // namespace traitmark
