#pragma once

#include "core/analysis/report_table.h"
#include "core/analysis/study.h"

namespace traitmark {

/// "Model: starter against Final score".
QString comparisonTitle(const Study& study);

/// The figures of a QwkRow that are worth showing, each under its name: the two sides first.
std::vector<std::pair<QString, Figure>> qwkSeries(const Study& study, const QwkRow& row);

/// A rater's name, with their panel where there are several.
QString raterLabel(const Study& study, const TraitStudy& trait, const RaterFigures& rater);

ReportTable verdictTable(const Study& study);
ReportTable traitQwkTable(const Study& study);

// Each of these is about one trait, and has no rows where it has nothing to say.
ReportTable statisticsTable(const Study& study, const TraitStudy& trait);
ReportTable scoresTable(const Study& study, const TraitStudy& trait);
ReportTable promptTable(const Study& study, const TraitStudy& trait);
ReportTable groupTable(const Study& study, const TraitStudy& trait);
ReportTable raterTable(const Study& study, const TraitStudy& trait);
ReportTable raterPairTable(const Study& study, const TraitStudy& trait);
ReportTable essayTable(const Study& study, std::span<const ComparedEssay> essays);
/// The first `count` essays on which the sides are a level or more apart.
ReportTable disagreementTable(const Study& study, const TraitStudy& trait, std::size_t count);

/// Writes every table as CSV into a folder, which it makes; each file holds all the traits.
void writeReportTables(const Study& study, const QString& folder);

} // namespace traitmark
