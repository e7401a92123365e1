#pragma once

#include "core/domain/score.h"
#include "core/text/passage.h"

#include <optional>

namespace traitmark {

/// Says so where an essay, or a good part of it, is not in the passage's language. Only the
/// first withholds.
std::optional<Flag> languageFlag(const Passage& passage);

/// Says so where the words of an essay, or of a good part of it, are in no order that makes sense.
std::optional<Flag> wordSaladFlag(const Passage& passage);

} // namespace traitmark
