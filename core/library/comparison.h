#pragma once

#include "core/library/library.h"

#include <span>

namespace traitmark {

/// One fact of several models, in words and numbers for the user.
struct ComparisonRow {
    QString fact;
    /// In step with the models.
    QStringList values;
};

/// What the models are, what they learned from and how well they did. Then come the settings of
/// their recipes: all for one model, and for several those that differ.
std::vector<ComparisonRow> compareModels(std::span<const ModelFile> models);

/// "MAPLE" or "MLPAS".
QString methodName(const Recipe& recipe);
QString qwkText(double qwk);
/// Why a model's dev QWK is not a figure to report.
QString devCaveat();

} // namespace traitmark
