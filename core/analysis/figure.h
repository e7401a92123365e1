#pragma once

#include <cstddef>
#include <optional>

namespace traitmark {

/// Why a figure has no value.
enum class Undefined {
    TooFewEssays,
    ConstantScores,
    NoDoubleRatings,
    /// The raters differ from one another as much as the essays do.
    NoTrueVariance,
    NoModel,
    NoWordCounts,
    /// The ratings were entered all at once, so their order says nothing.
    NoTimes,
    SmallGroup,
};

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// A statistic, with what a reader needs to weigh it.
struct Figure {
    std::optional<double> value;
    /// The 95% interval.
    std::optional<Interval> interval;
    /// The essays that it rests on.
    std::size_t n = 0;
    /// Only meaningful without a value.
    Undefined why = Undefined::TooFewEssays;

    static Figure undefined(Undefined why, std::size_t n = 0) { return {{}, {}, n, why}; }

    bool operator==(const Figure&) const = default;
};

} // namespace traitmark
