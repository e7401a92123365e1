#pragma once

#include "core/handback/grade.h"

namespace traitmark {

/// Every student's results in all of a project's assignments.
struct Term {
    struct Result {
        /// Its index in `assignments`.
        std::size_t assignment = 0;
        Grade grade;
        /// By trait name: only those that people gave or the teacher accepted.
        Marks levels;
    };

    struct Record {
        Student student;
        QString className;
        /// Oldest first. Work that was not handed in has none.
        std::vector<Result> results;
    };

    /// Their titles, oldest first.
    QStringList assignments;
    /// In lower case, and in the order in which they first appear.
    QStringList traits;
    /// By class and name.
    std::vector<Record> students;
};

/// Within a class a student is known again by id or else, since Moodle gives a new id for each
/// assignment, by a name that nobody else has.
Term loadTerm(Project& project);

/// A row for each student and assignment.
OutputTable termTable(const Term& term);

} // namespace traitmark
