#pragma once

#include "core/domain/essay.h"

#include <QStringList>
#include <vector>

namespace traitmark {

/// What a file's path says about it, in a learning platform's download of a class's work.
struct Submission {
    enum class Kind {
        Essay,
        /// Typed into Canvas, which puts a heading with the student's name before it.
        CanvasEntry,
        /// Only the address of a page.
        Link,
        /// Blackboard's note of an attempt, which names the student.
        Receipt,
        /// An index, or an attempt that a later one replaces.
        PassedOver,
    };

    Kind kind = Kind::Essay;
    Student student;
    /// Greater for a later attempt of the same student.
    qint64 attempt = 0;
};

/// One for each path, with no student where it is of no known platform. They are the whole paths of
/// the files in one folder or zip.
std::vector<Submission> recogniseSubmissions(const QStringList& paths);

/// The student that a Blackboard receipt names, if it names one.
Student studentInReceipt(const QString& receipt);

/// Takes Canvas's heading off a typed entry, and the student's name from the heading.
void takeCanvasHeading(Essay& essay);

} // namespace traitmark
