#pragma once

#include "core/analysis/study.h"
#include "core/domain/error.h"
#include "core/formats/table.h"

namespace traitmark {

/// Which columns of a table hold what, and what is known of their scale.
struct ScoreColumns {
    /// The first is the reference. In a table with a row for each rating, and columns `rater` and
    /// `id`, one column holds them all.
    QStringList humans;
    /// Either may be empty. Without a model, the second rating is compared with the first.
    QString model;
    QString group;
    /// Between levels. Without it: 1, or 0.5 or 0.25 where the scores are in halves or quarters.
    std::optional<double> step;
    /// A rating beyond these is refused, and a model's score is trimmed to them.
    std::optional<double> min;
    std::optional<double> max;
};

struct TableEvidence {
    /// Of one trait.
    Evidence evidence;
    StudyPlan plan;
    /// Cells that were left out as no score.
    std::vector<Problem> problems;
};

/// Throws Error where the table holds nothing to compare.
TableEvidence evidenceOf(Table table, const ScoreColumns& columns);

} // namespace traitmark
