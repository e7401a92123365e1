#pragma once

#include "core/store/essay_row.h"
#include "core/workflow/scoring.h"

namespace traitmark {

/// How often the model, with each essay held out, gave the teacher's level; empty with no marks.
QString matchSentence(const Rubric& rubric, const ClassFit& fit);

/// The same for one trait, or why it is not scored.
QString traitSentence(const TraitFit& fit);

/// The teacher's levels for a fully marked essay beside the model's.
QString comparison(const Rubric& rubric, const EssayRow& row);

} // namespace traitmark
