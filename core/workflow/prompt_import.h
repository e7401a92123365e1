#pragma once

#include "core/domain/assignment.h"
#include "core/workflow/importing.h"

namespace traitmark {

/// A column of an essays' table that says which prompt each essay answers.
struct PromptColumn {
    QString header;
    int prompts = 0;
};

/// Where the inputs are one table with a column such as `prompt` or `prompt id` that tells several
/// prompts apart. A table that cannot be read has none: importing it will give the cause.
std::optional<PromptColumn> findPromptColumn(const QStringList& inputs);

/// How essays are divided among assignments.
struct Division {
    /// The header of the column that divides them.
    QString column;
    /// What new assignments are made from. Their titles begin with its title.
    Assignment pattern;
    /// The earlier assignment whose standard new ones carry, or 0.
    qint64 carries = 0;
};

/// Adds each essay to the assignment for its cell in the column, which is made if there is none.
/// Essays with no such cell are problems. Where the table has a column `prompt` or `prompt text`,
/// that gives a new assignment its prompt.
ImportResult importByPrompt(ProjectThread& store, const Division& division,
                            const QStringList& inputs, const QString& className = {},
                            const Progress& progress = {});

} // namespace traitmark
