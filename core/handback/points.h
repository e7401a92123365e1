#pragma once

#include "core/domain/rubric.h"
#include "core/store/project.h"

namespace traitmark {

struct TraitPoints {
    /// Its share of the total, against the other traits' weights. 0 leaves it out.
    double weight = 1;
    /// What each level of the scale earns.
    std::vector<double> points;

    /// For any value on the scale, a mean of two raters' levels included.
    double at(const Scale& scale, double level) const;

    bool operator==(const TraitPoints&) const = default;
};

/// How levels become a grade.
struct PointsTable {
    /// What full marks are worth, unless a gradebook says otherwise.
    double possible = 100;
    /// One for each trait of the rubric, in its order.
    std::vector<TraitPoints> traits;
    /// The teacher has seen it, for the rubric as it now is. Until then nothing is handed back.
    bool confirmed = false;

    /// Why it cannot be confirmed; empty if it can.
    QString fault(const Rubric& rubric) const;

    bool operator==(const PointsTable&) const = default;
};

/// AsLevels: each level earns its own number. FromHalf: evenly from half of the top level's.
enum class Spread { AsLevels, FromHalf };
std::vector<double> pointsOf(const Scale& scale, Spread spread);

/// Each level earns its own number, and the total is their sum.
PointsTable proposedPoints(const Rubric& rubric);

/// What she confirmed. Where a trait has since been added, removed or rescaled, it is unconfirmed
/// again, with the proposal for what is new.
PointsTable loadPoints(Project& project, qint64 assignment, const Rubric& rubric);
void confirmPoints(Project& project, qint64 assignment, const Rubric& rubric,
                   const PointsTable& table);

} // namespace traitmark
