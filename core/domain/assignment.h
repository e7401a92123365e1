#pragma once

#include "core/domain/rubric.h"

#include <QString>

namespace traitmark {

/// A writing task: a prompt and the rubric that its essays are marked by.
struct Assignment {
    /// Its row in the project; 0 outside one.
    qint64 key = 0;
    QString title;
    QString prompt;
    Rubric rubric;
    /// Passages that students may quote.
    QString sources;
    /// Sentence frames that students may use, one a line.
    QString frames;

    bool operator==(const Assignment&) const = default;
};

} // namespace traitmark
