#pragma once

#include "core/domain/rubric.h"
#include "core/store/essay_row.h"

#include <QByteArray>
#include <span>

namespace traitmark {

/// A row for each essay and, for each trait, the score that stands and whose it is.
QByteArray scoresAsCsv(const Rubric& rubric, std::span<const EssayRow> rows);

/// Full adds whose each score is, and the student's id, the class, the precision and the comment.
enum class JsonDetail { Scores, Full };
QByteArray scoresAsJson(const Rubric& rubric, std::span<const EssayRow> rows, JsonDetail detail);

/// Writes a file whole or not at all: .xlsx, .json, or else CSV, by its suffix.
void exportScores(const QString& path, const Rubric& rubric, std::span<const EssayRow> rows);

} // namespace traitmark
