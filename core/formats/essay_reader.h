#pragma once

#include "core/domain/error.h"
#include "core/domain/essay.h"
#include "core/domain/progress.h"

#include <QStringList>
#include <functional>
#include <vector>

namespace traitmark {

struct EssayBatch {
    std::vector<Essay> essays;
    std::vector<Problem> problems;
};

/// Reads documents, folders, zips and tables with a `text` column. Essays come in the order of the
/// inputs, then of their paths ("2" before "10") or rows, and no two have the same id. Whatever
/// cannot be used, a missing input included, is a Problem; only Cancelled is thrown.
///
/// From a learning platform's bulk download each essay has its Student. A resubmission may have
/// another Essay::id than the first attempt, but has the same Student.
EssayBatch readEssays(const QStringList& inputs, const Progress& progress = {});

/// The same, handed to `take` on the calling thread some hundreds at a time.
void readEssaysInBatches(const QStringList& inputs, const std::function<void(EssayBatch)>& take,
                         const Progress& progress = {});

/// The column names by which the header of a table of essays is found.
QStringList essayTableHeaders();

/// Such as "*.docx": all that readEssays() reads, for a file dialog.
QStringList essayFilePatterns();

} // namespace traitmark
