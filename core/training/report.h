#pragma once

#include "core/training/evaluation.h"

namespace traitmark {

struct FoldRow {
    QString name;
    /// The mean over the folds, and their standard deviation: NaN for one fold.
    double qwk = 0;
    double spread = 0;
    /// The percentage of scores at the human's level.
    double exact = 0;
    /// The model's mean lead over the human, in levels.
    double bias = 0;
    /// The percentage of intervals that held the human's level.
    double covered = 0;
    double scores = 0;
};

struct FoldTable {
    /// What its rows are.
    QString title;
    /// The last is their mean.
    std::vector<FoldRow> rows;
};

/// The papers' tables: QWK by trait and, unless `pooled`, by prompt.
std::vector<FoldTable> evaluationTables(const Corpus& corpus, std::span<const FoldResult> folds,
                                        bool pooled);

/// In columns of spaces.
QString reportText(const FoldTable& table);

} // namespace traitmark
