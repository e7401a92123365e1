#pragma once

#include "app/command.h"
#include "core/domain/assignment.h"
#include "core/store/project.h"

namespace traitmark {

/// --points, --weight and --out-of.
void declarePoints(QCommandLineParser& parser);

/// Confirms the assignment's points as those options say. Without any, it throws unless they have
/// been confirmed already.
void settlePoints(const QCommandLineParser& parser, Project& project, const Assignment& assignment);

} // namespace traitmark
