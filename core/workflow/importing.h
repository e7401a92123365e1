#pragma once

#include "core/domain/error.h"
#include "core/domain/essay.h"
#include "core/domain/progress.h"
#include "core/store/project_thread.h"
#include "core/store/ratings.h"

#include <span>

namespace traitmark {

/// A new text for an essay that the assignment already has.
struct Resubmission {
    qint64 replaces = 0;
    Essay essay;
};

struct ImportResult {
    std::vector<qint64> added;
    /// How many the assignment had already.
    int unchanged = 0;
    /// Not stored: they are the user's to decide on.
    std::vector<Resubmission> resubmissions;
    std::vector<Problem> problems;
};

/// Reads files, folders, zips and tables, and adds the essays that the assignment lacks. They are
/// stored in chunks, so after an interruption importing again adds the rest.
ImportResult importEssays(ProjectThread& store, qint64 assignment, const QStringList& inputs,
                          const QString& className = {}, const Progress& progress = {});
/// The same for essays that have been read.
ImportResult importEssays(ProjectThread& store, qint64 assignment, std::vector<Essay> essays,
                          const QString& className = {}, const Progress& progress = {});

/// Stores resubmissions in the place of the earlier drafts, whose marks are kept.
void replaceEssays(Project& project, std::span<const Resubmission> resubmissions);
/// Adds them as essays of their own instead, and gives their keys.
std::vector<qint64> keepBoth(Project& project, std::span<const Resubmission> resubmissions,
                             const QString& className = {});

/// Stores a table of `id` and one column a trait as the teacher's own marks.
RatingsImport importMarks(ProjectThread& store, qint64 assignment, const QString& table,
                          OnConflict onConflict = OnConflict::Keep);

/// Adds the sample class, with its model-labelled ratings, and gives its assignment.
qint64 addSampleClass(ProjectThread& store);

/// Erases essays from the project and the caches for good. Backups still hold them until
/// clearBackups(); and if any was marked, the class should be scored again.
void removeEssays(ProjectThread& store, std::span<const qint64> essays);
void removeAssignment(ProjectThread& store, qint64 assignment);

} // namespace traitmark
