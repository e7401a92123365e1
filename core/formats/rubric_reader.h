#pragma once

#include "core/domain/rubric.h"

#include <vector>

namespace traitmark {

struct RubricTemplate {
    /// What `--rubric` takes, such as "english-learners".
    QString name;
    /// Who it is for, in a line.
    QString summary;
    Rubric rubric;
};

/// The rubrics that ship with the program, the default first.
std::vector<RubricTemplate> rubricTemplates();

/// It has a trait "overall".
Rubric defaultRubric();

/// A template by its name, or a file: a table `trait,min,max,step,text`, a grid of criteria and
/// levels, or Canvas's rubric CSV. An empty name gives the default. Throws Error.
Rubric readRubric(const QString& nameOrPath);

/// A table copied from a spreadsheet or a document, given as the clipboard's plain text and, where
/// it has one, its HTML. Throws Error.
Rubric parsePastedRubric(const QString& text, const QString& html = {});

/// Saves a table that readRubric() reads back, as .csv or .xlsx.
void writeRubric(const QString& path, const Rubric& rubric);

} // namespace traitmark
