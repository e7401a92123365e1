#pragma once

#include "core/rounds/round.h"

namespace traitmark {

/// How many of the essays are rated twice: the share asked for, but enough to link all raters.
std::size_t countRatedTwice(std::size_t essays, std::size_t raters, double shareTwice);

/// For each rater, the indices of their essays. The loads are as even as can be, and the second
/// readings pair each rater with each other in turn, neighbours first.
std::vector<std::vector<std::size_t>> shareOut(std::size_t essays, std::size_t raters,
                                               double shareTwice);

struct RoundPlan {
    QString name;
    QStringList raters;
    /// From 0 to 1.
    double shareTwice = 0.2;
    FinalRule rule{FinalRule::Kind::Mean, 1};
    /// The model's present scores are frozen into the round as a further reading of every essay.
    bool modelReadsSecond = false;
    /// By essay key. Their known levels are the teacher's marks, which must cover every trait.
    std::map<qint64, EssayRole> roles;
};

/// Shares the assignment's essays out at random, and gives the new round's key.
qint64 startRound(Project& project, qint64 assignment, const RoundPlan& plan);

/// Hands up to `count` of a rater's essays that are not yet begun to another, who joins the round
/// if new to it. Nobody gets an essay twice. Gives how many were moved.
int reassign(Project& project, qint64 round, qint64 from, const QString& to, int count);

/// Makes a rater's ratings stop counting, and queues their essays for the others. Gives how many
/// could not be queued because every other rater has them already.
int setRaterAside(Project& project, qint64 round, qint64 rater);
void reinstateRater(Project& project, qint64 round, qint64 rater);

/// The essays that came in after the round began.
std::vector<qint64> lateEssays(Project& project, qint64 round);
/// Gives each of them one reader.
void assignLateEssays(Project& project, qint64 round);

} // namespace traitmark
