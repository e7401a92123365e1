#pragma once

#include "core/analysis/evidence.h"

#include <QComboBox>

namespace traitmark {

class Session;

/// A list to choose from, no wider than a long name needs. `chosen` runs when the user chooses.
QComboBox* makeChoice(const char* name, const QString& accessibleName,
                      const std::function<void()>& chosen);
/// Replaces the items, and keeps the choice where it is still among them.
void setChoices(QComboBox* choice, const QStringList& items);

/// Chooses between the open assignment and all of the project's.
QComboBox* makeScope(const std::function<void()>& chosen);
/// The keys of the assignments chosen. Hides the choice where the project has only one.
std::vector<qint64> assignmentsIn(QComboBox* scope, const Session& session);

/// Shows an essay on the Essays page, opening its assignment first if need be. `assignments` are
/// those that the essay's evidence was loaded from.
void openEssay(Session& session, std::span<const qint64> assignments, const StudiedEssay& essay);

} // namespace traitmark
