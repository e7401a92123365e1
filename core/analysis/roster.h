#pragma once

#include "core/domain/error.h"
#include "core/store/project_thread.h"

namespace traitmark {

struct RosterImport {
    /// The columns that essays can now be grouped by.
    QStringList columns;
    int matched = 0;
    /// Essays whose student the roster lacks.
    int unmatched = 0;
};

/// Gives every essay of the project the columns of its student's row in a table, joined by student
/// id; an essay without one is joined by its own id. Names and addresses are not taken. Throws
/// Error, and changes nothing, where no row fits or a student has two rows that differ.
RosterImport importRoster(ProjectThread& store, const QString& path);

} // namespace traitmark
