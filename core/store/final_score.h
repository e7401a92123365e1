#pragma once

#include "core/domain/scale.h"

#include <QString>
#include <limits>

namespace traitmark {

/// How the readings of one trait of one essay become its final score. Under any rule an
/// adjudicator's level takes the place of the readings.
struct FinalRule {
    enum class Kind {
        Mean,
        /// Twice the mean, so that an essay read once compares with one read twice.
        Sum,
        /// Always a level: the first reading stands, and the second is a check on it.
        Adjudicated
    };

    Kind kind = Kind::Mean;
    /// Readings more than this many levels apart wait for adjudication.
    int distance = std::numeric_limits<int>::max();

    /// As a project stores the kind.
    QString kindName() const;
    static Kind kindNamed(const QString& name);

    bool operator==(const FinalRule&) const = default;
};

/// All that counts towards one trait of one essay in one round.
struct TraitReadings {
    /// Earliest first.
    std::vector<double> people;
    /// A model's, as second reader. It can call for adjudication, but is no part of a final score,
    /// since models learn from those and are judged against them.
    std::vector<double> models;
    std::optional<double> adjudicated;

    /// Whether they are far enough apart to need an adjudicator, had one or not.
    bool disputed(const FinalRule& rule, const Scale& scale) const;
    /// On the rubric's scale, so a sum is halved. Empty while it waits for a reading or a ruling.
    std::optional<double> finalLevel(const FinalRule& rule, const Scale& scale) const;
};

} // namespace traitmark
