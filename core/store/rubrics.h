#pragma once

#include "core/store/assignments.h"

#include <QJsonObject>

namespace traitmark {

/// A version of a rubric, which never changes, and the keys by which ratings name its traits.
struct RubricVersion {
    qint64 key = 0;
    Rubric rubric;
    /// In the order of the traits.
    std::vector<qint64> traitKeys;

    /// Throws Error for a trait that the rubric lacks.
    qint64 keyOf(const QString& trait) const;
    /// Null for a trait of another version.
    const Trait* traitOf(qint64 traitKey) const;
};

RubricVersion loadRubric(Project& project, qint64 key);
RubricVersion currentRubric(Project& project, qint64 assignment);
/// The version that a rating round began with.
RubricVersion frozenRubric(Project& project, qint64 round);

/// For each trait of `rubric`, the key of the trait of this assignment that it continues, or 0.
std::vector<qint64> continuedTraits(Project& project, qint64 assignment, const Rubric& rubric,
                                    const TraitRenames& renames);

/// Makes `rubric` the assignment's newest version.
void addRubricVersion(Project& project, qint64 assignment, const Rubric& rubric,
                      const TraitRenames& renames);

QJsonObject traitToJson(const Trait& trait);
/// Throws Error unless it is what traitToJson() writes.
Trait traitFromJson(const QJsonObject& json);

} // namespace traitmark
