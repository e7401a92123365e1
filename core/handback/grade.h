#pragma once

#include "core/formats/table_writer.h"
#include "core/handback/points.h"
#include "core/store/essay_row.h"

#include <span>

namespace traitmark {

/// An essay's total, and whether it may leave the teacher's hands.
struct Grade {
    enum class State { Ready, PointsUnconfirmed, NotAccepted, Incomplete, Withheld };

    State state = State::Incomplete;
    /// Of full marks, from 0 to 1. Until it is ready, only a preview for the teacher.
    std::optional<double> share;
    /// The traits that count and have no score.
    QStringList missing;
    /// How many of the traits that count were scored by people, and how many by the model.
    int byPeople = 0;
    int byModel = 0;

    bool ready() const { return state == State::Ready; }
    /// To two decimals. Empty, and never 0, unless it is ready.
    std::optional<double> outOf(double possible) const;
    /// Such as "Ready" or "No score for citations".
    QString status() const;
    /// Such as "Marked" or "Traitmark’s".
    QString whose() const;
};

Grade gradeOf(const EssayRow& essay, const Rubric& rubric, const PointsTable& table);

/// A trait's level, if it may reach a gradebook or a student.
std::optional<double> releasedLevel(const EssayRow& essay, const Trait& trait);

/// The student's name, or else the file's without its folder and ending.
QString studentName(const EssayRow& essay);

/// For a gradebook of any other kind: each student's total, with whose scores it rests on.
OutputTable gradesTable(std::span<const EssayRow> essays, const Rubric& rubric,
                        const PointsTable& table);

} // namespace traitmark
