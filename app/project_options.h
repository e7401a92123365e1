#pragma once

#include "app/command.h"
#include "core/domain/assignment.h"
#include "core/store/project_thread.h"

#include <optional>

namespace traitmark {

/// --assignment, for the commands that work on a project.
void declareAssignment(QCommandLineParser& parser);

/// The one that --assignment names or, without it, the project's only one. Empty where there is no
/// such assignment; throws where there is a choice.
std::optional<Assignment> findAssignment(ProjectThread& store, const QString& title);
/// Like findAssignment(), but where there is none it throws, and lists those that there are.
Assignment requireAssignment(ProjectThread& store, const QString& title);

} // namespace traitmark
