#pragma once

#include "core/store/essays.h"

namespace traitmark {

/// An essay that is, or may be, by the student who was asked about.
struct StudentsEssay {
    EssayIdentity essay;
    /// The assignment's title.
    QString assignment;
    /// It has the student's id or, in their class, a name that no classmate shares. Otherwise
    /// only the user can tell: it may be a namesake's, or just be in a file of the same name.
    bool likely = false;
};

/// This essay and, in every assignment, the others that may be its student's, oldest assignment
/// first. Ids alone would miss some: Moodle gives a student a new one for each assignment.
std::vector<StudentsEssay> essaysOfStudent(Project& project, qint64 essay);

} // namespace traitmark
