#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace traitmark {

/// A model's level for one trait of one essay, beside the human rating.
struct Judgement {
    int trait = 0;
    /// Essays that share a QWK: a prompt, or several on one scale.
    int group = 0;
    double human = 0;
    double model = 0;
};

/// QWK for each trait and group, averaged as the papers do.
struct QwkTable {
    explicit QwkTable(std::span<const Judgement> judgements);

    /// Each trait's mean over its groups, and each group's over its traits. Where QWK is
    /// undefined, that trait of that group is left out.
    std::map<int, double> byTrait;
    std::map<int, double> byGroup;
};

/// The mean of the values; 0 for none.
double meanOf(const std::map<int, double>& values);

} // namespace traitmark
