#pragma once

#include "core/domain/rubric.h"
#include "core/formats/sheet.h"

namespace traitmark {

// Each throws Error, naming the row, at what it cannot take.

/// `trait,min,max,step,text`
Rubric rubricOfTraitTable(const Table& table);
/// Canvas's rubric CSV, whose rows may be longer than its header.
Rubric rubricOfCanvasSheet(const Sheet& sheet, const QString& source);
/// Levels across and criteria down.
Rubric rubricOfGrid(const Sheet& sheet, const QString& source);

/// Adds a trait with a name that is new to the rubric. `place` begins any message.
void addTrait(Rubric& rubric, Trait trait, const QString& place);
/// The same, on the scale of the points of `levels`.
void addTrait(Rubric& rubric, Trait trait, const std::vector<std::pair<double, LevelText>>& levels,
              const QString& place);

} // namespace traitmark
