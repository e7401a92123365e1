#pragma once

#include "core/analysis/study.h"

namespace traitmark {

/// The acceptance rule of Williamson, Xi and Breyer (2012).
namespace acceptance {
inline constexpr double leastQwk = 0.70;
inline constexpr double leastDegradation = -0.10;
inline constexpr double mostSmd = 0.15;
inline constexpr double mostSmdInGroup = 0.10;
inline constexpr std::size_t fewestEssays = 100;
inline constexpr std::size_t fewestInGroup = 30;
} // namespace acceptance

struct TraitVerdict {
    enum class Outcome { Meets, Fails, Waits };

    Outcome outcome = Outcome::Waits;
    /// The figures that decided it, and what could not be checked, in sentences.
    QString reasons;

    /// The outcome in a few words.
    QString headline() const;
};

TraitVerdict verdictOn(const Study& study, const TraitStudy& trait);
TraitVerdict::Outcome outcomeOf(const GroupStudy& group);

} // namespace traitmark
