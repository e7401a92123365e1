#pragma once

#include "core/domain/progress.h"
#include "core/library/library.h"

namespace traitmark {

/// Copies a model file into the library, once it has loaded as it would for scoring. That may
/// download its backbone.
ModelFile importModel(const QString& path, const Progress& progress);

} // namespace traitmark
