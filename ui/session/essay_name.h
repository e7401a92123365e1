#pragma once

#include "core/store/essay_row.h"

namespace traitmark {

/// What the teacher knows an essay by: its student's name, or else its id.
inline const QString& essayName(const EssayRow& row)
{
    return row.student.name.isEmpty() ? row.id : row.student.name;
}

} // namespace traitmark
