#pragma once

#include "core/domain/assignment.h"
#include "core/store/project.h"

#include <QByteArray>

namespace traitmark {

/// Oldest first.
std::vector<Assignment> listAssignments(Project& project);
Assignment loadAssignment(Project& project, qint64 key);

/// Gives the new assignment's key.
qint64 addAssignment(Project& project, const Assignment& assignment);

/// Old trait names by their new ones.
using TraitRenames = std::map<QString, QString>;

/// Stores every field; a changed rubric becomes a new version. A trait keeps its ratings and scores
/// while it keeps its scale, and its name or an entry in `renames`. Otherwise they are set aside,
/// and return when a trait of that name and scale does: so saving the old value again is Undo.
void saveAssignment(Project& project, const Assignment& assignment,
                    const TraitRenames& renames = {});

/// How many ratings saveAssignment() would set aside, by the trait's present name. Empty for none.
std::map<QString, int> ratingsSetAsideBy(Project& project, const Assignment& assignment,
                                         const TraitRenames& renames = {});

/// Whether the essays that were marked in `earlier` could show the standard for `rubric`: it has
/// the same traits on the same scales.
bool sharesRubric(const Assignment& earlier, const Rubric& rubric);

/// The assignments whose marked essays help to score this one.
std::vector<qint64> carriedStandards(Project& project, qint64 assignment);
void setCarriedStandards(Project& project, qint64 assignment, const std::vector<qint64>& earlier);

/// A value that a feature keeps with an assignment, such as its points table; empty if unset.
/// One named "derived/..." is dropped when any essay is erased or replaced. Others outlive the
/// removal of a student, so they must hold nothing of one.
QByteArray loadSetting(Project& project, qint64 assignment, const QString& name);
void saveSetting(Project& project, qint64 assignment, const QString& name, const QByteArray& value);

} // namespace traitmark
