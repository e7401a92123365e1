#pragma once

#include "core/domain/rubric.h"
#include "core/store/essay_row.h"

#include <QByteArray>
#include <span>

namespace traitmark {

/// A row for each essay and, for each trait, the score that stands and whose it is.
QByteArray scoresAsCsv(const Rubric& rubric, std::span<const EssayRow> rows);
QByteArray scoresAsJson(const Rubric& rubric, std::span<const EssayRow> rows);

/// Writes a file whole or not at all: .xlsx, .json, or else CSV, by its suffix.
void exportScores(const QString& path, const Rubric& rubric, std::span<const EssayRow> rows);

} // namespace traitmark
