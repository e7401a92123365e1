#pragma once

#include <optional>
#include <span>

namespace traitmark {

/// Quadratic weighted kappa of two equally long runs of scores, whole or not:
/// 2 cov(H, M) / (var H + var M + (mean H - mean M)^2). On an evenly spaced scale this equals the
/// weighted-table form, unused levels included. Empty for fewer than two essays, and where both
/// sides give one and the same score throughout.
std::optional<double> qwk(std::span<const double> human, std::span<const double> model);

} // namespace traitmark
