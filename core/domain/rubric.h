#pragma once

#include "core/domain/scale.h"

#include <QString>
#include <map>
#include <optional>
#include <vector>

namespace traitmark {

/// What a rubric says about one level of a trait. Either part may be empty.
struct LevelText {
    QString name;
    QString description;

    bool operator==(const LevelText&) const = default;
};

struct Trait {
    /// Unique within its rubric, whatever the case. Marks and scores refer to a trait by it.
    QString name;
    QString description;
    Scale scale;
    /// By the level's value; a level need not have any.
    std::map<double, LevelText> levels;
    /// The model's trait that the user chose to score this one, or an empty string for "I mark it
    /// myself". Without a choice, the nearest one is taken.
    std::optional<QString> tie;

    bool operator==(const Trait&) const = default;
};

struct Rubric {
    QString name;
    std::vector<Trait> traits;

    /// The trait of that name, whatever the case, or null.
    const Trait* find(const QString& traitName) const;

    bool operator==(const Rubric&) const = default;
};

} // namespace traitmark
