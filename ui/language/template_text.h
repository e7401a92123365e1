#pragma once

#include <QString>

namespace traitmark {

/// The title or the summary of a rubric template, for showing. The rubric itself is not
/// translated: it becomes part of the project.
QString templateText(const QString& english);

} // namespace traitmark
