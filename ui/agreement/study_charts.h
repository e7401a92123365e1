#pragma once

#include "core/analysis/study.h"

namespace traitmark {

class Chart;

// The charts of the Agreement page and of its report. Each has its title as its accessible name,
// and is null where it would be empty.

Chart* traitQwkChart(const Study& study);
Chart* promptQwkChart(const Study& study, const TraitStudy& trait);
/// `clicked` gets the indices of the reference's level and the other side's.
Chart* confusionChart(const Study& study, const TraitStudy& trait,
                      const std::function<void(std::size_t, std::size_t)>& clicked = {});
Chart* distributionChart(const Study& study, const TraitStudy& trait);
Chart* raterMatrixChart(const Study& study, const TraitStudy& trait);
Chart* severityChart(const Study& study, const TraitStudy& trait);
Chart* driftChart(const Study& study, const TraitStudy& trait);
Chart* fairnessChart(const Study& study, const TraitStudy& trait);

} // namespace traitmark
