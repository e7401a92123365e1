#pragma once

#include <QString>
#include <map>

namespace traitmark {

struct Student {
    QString name;
    /// The id that the school's systems know the student by. Either field may be empty.
    QString id;

    bool operator==(const Student&) const = default;
};

struct Essay {
    /// Its row in the project; 0 outside one.
    qint64 key = 0;
    /// Its path within the folder or zip, or its table's id cell. Unique within an assignment.
    QString id;
    Student student;
    /// All that the student wrote, heading included, with a blank line between paragraphs.
    QString text;
    /// The other columns of the table that it came from, by their headers.
    std::map<QString, QString> attributes;

    bool operator==(const Essay&) const = default;
};

/// The levels that a person gave to one essay, by trait name.
using Marks = std::map<QString, double>;

} // namespace traitmark
