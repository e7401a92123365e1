#pragma once

#include "core/domain/essay.h"
#include "core/domain/score.h"

#include <optional>

namespace traitmark {

/// The score that counts for one trait of an essay, and whose it is.
struct Standing {
    /// In order of rank: people outrank the model.
    enum class Source { Teacher, Raters, Accepted, Model };

    double level = 0;
    Source source = Source::Model;
    bool provisional = false;

    /// Whether it may reach a gradebook or a student.
    bool mayHandBack() const { return source != Source::Model; }
    bool operator==(const Standing&) const = default;
};

/// All that a project knows of an essay but its text.
struct EssayRow {
    qint64 key = 0;
    QString id;
    Student student;
    QString className;
    std::map<QString, QString> attributes;

    /// The model is empty until the essay has been scored. A rated trait's score was made with
    /// that essay held out.
    EssayScores scores;
    /// As in Reading.
    bool seenInTraining = false;
    /// The teacher's own.
    Marks marks;
    /// The final scores of other people's ratings, on the rubric's scale; a mean may lie between
    /// two levels.
    Marks finals;
    /// The model's levels as they were when the teacher accepted them.
    Marks accepted;
    QString comment;
    /// Some of `marks` were given to a draft that a resubmission has since replaced.
    bool marksOutdated = false;
    /// The teacher has taken it off the review queue.
    bool reviewed = false;

    /// Empty where nobody, and no model, has scored that trait.
    std::optional<Standing> standing(const QString& trait) const;

    bool operator==(const EssayRow&) const = default;
};

} // namespace traitmark
