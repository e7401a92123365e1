#pragma once

#include <QString>

namespace traitmark::testing {

/// The files that a teacher would have for a class of ASAP's essays.
struct BenchClass {
    /// Moodle's download and its grading worksheet.
    QString zip;
    QString worksheet;
    /// Made-up marks for ten of the essays, on the default rubric.
    QString marks;
    int essays = 0;
};

/// Writes them into `folder`, for `count` evenly spaced ASAP essays of the project that
/// recipes/import_corpora makes.
BenchClass makeBenchClass(const QString& corpora, int count, const QString& folder);

} // namespace traitmark::testing
