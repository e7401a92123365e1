#pragma once

#include "ui/session/session.h"

namespace traitmark {

/// Lists the project's backups, and restores the one chosen.
void offerBackups(Session& session, QWidget* parent);

/// Asks which other assignments' marks should help to score the open one.
void offerStandards(Session& session, QWidget* parent);

} // namespace traitmark
