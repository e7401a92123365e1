#pragma once

#include "core/training/evaluation.h"

namespace traitmark {

/// The papers' two tables, QWK by trait and by prompt, as text. Each figure is a mean over the
/// folds, with their standard deviation.
QString evaluationReport(const Corpus& corpus, std::span<const FoldResult> folds, bool pooled);

} // namespace traitmark
