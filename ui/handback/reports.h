#pragma once

#include "core/domain/progress.h"
#include "core/handback/filling.h"

namespace traitmark {

/// A name for a file or folder that every system takes, and that leads nowhere else.
QString safeFileName(const QString& name);

// These may run on any thread, and write each file atomically.

/// Writes a PDF for each essay whose grade is ready, and gives how many. Each holds one student's
/// levels, their descriptions and the teacher's comment, and nothing else that the project knows.
/// An earlier PDF there of an essay whose grade is no longer ready is deleted.
int writeStudentReports(const QString& folder, const ClassWork& work,
                        const Progress& progress = {});

/// Writes the teacher's own PDF of how the class did.
void writeClassSummary(const QString& path, const ClassWork& work);

} // namespace traitmark
