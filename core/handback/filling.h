#pragma once

#include "core/handback/grade.h"
#include "core/handback/matching.h"

#include <map>

namespace traitmark {

/// An assignment's work, as it is to be handed back.
struct ClassWork {
    QString title;
    Rubric rubric;
    PointsTable points;
    std::vector<EssayRow> essays;
};

ClassWork loadClassWork(Project& project, qint64 assignment);

/// What only the teacher can decide.
struct FillChoices {
    /// Which of Gradebook::columns() is this assignment's. By criterion, all are filled.
    std::optional<std::size_t> column;
    ChosenMatches matches;
    /// By entry, whether its existing grade or "EX" is to be replaced.
    std::map<std::size_t, bool> replace;
    /// The answer for every other entry, except that an "EX" stays.
    bool replaceAll = false;
};

/// What would happen to one student's row.
struct FillLine {
    enum class Outcome { Filled, Replaced, Same, Kept, Locked, NotReady, NoEssay, Doubtful };

    Outcome outcome = Outcome::NoEssay;
    Match match;
    /// The grade or grades in the file, and those that the essay has earned.
    QString existing;
    QString earned;
    /// The outcome in words.
    QString note;

    bool excused() const { return existing.compare("EX", Qt::CaseInsensitive) == 0; }
};

struct FillPlan {
    /// One for each of Gradebook::entries().
    std::vector<FillLine> lines;
    /// The indices of the essays that are no entry's.
    std::vector<std::size_t> unmatched;
    /// The gradebook's criteria that the rubric lacks, which stay as they are.
    QStringList unknownCriteria;
    CellEdits edits;

    int count(FillLine::Outcome outcome) const;
    /// How many students' grades it changes.
    int changes() const;
};

/// Empty unless exactly one has that title.
std::optional<std::size_t> columnTitled(const Gradebook& gradebook, const QString& title);
/// The only column, or the only one with the assignment's title; otherwise the teacher must say.
std::optional<std::size_t> evidentColumn(const Gradebook& gradebook, const QString& title);

FillPlan planFill(const Gradebook& gradebook, const ClassWork& work, const FillChoices& choices);

/// By essay key, the real names of students who are known by id and have no whole name yet:
/// Canvas's file names give only "lastfirst".
std::map<qint64, QString> wholeNames(const Gradebook& gradebook, const ClassWork& work,
                                     const FillPlan& plan);

} // namespace traitmark
