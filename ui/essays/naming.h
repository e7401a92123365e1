#pragma once

#include "ui/session/session.h"

namespace traitmark {

// Each of these asks for a name over `parent`, and makes a change that can be undone.

void askAssignmentTitle(Session& session, QWidget* parent);
/// Renames one of the open assignment's classes, throughout the project.
void askClassName(Session& session, QWidget* parent);
/// Moves essays to a class, which may be new.
void askClassOf(Session& session, QWidget* parent, const std::vector<qint64>& essays);
void askStudentName(Session& session, QWidget* parent, qint64 essay);

/// Those of the open assignment, in order. The class of essays that have none is an empty string.
QStringList classesOf(const Session& session);
/// A class's name for a list of them.
QString classTitle(const QString& name);

} // namespace traitmark
