#pragma once

#include "core/analysis/study.h"
#include "ui/shared/job.h"

namespace traitmark {

/// Writes the whole study as a PDF, atomically. To be called from a job: it has the window's
/// thread draw the charts, one at a time.
void writeReportPdf(const std::shared_ptr<const Study>& study, const QString& path,
                    const JobProgress& progress);

} // namespace traitmark
