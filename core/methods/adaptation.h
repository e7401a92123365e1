#pragma once

#include "core/methods/prediction.h"

#include <cstdint>
#include <memory>
#include <span>

namespace traitmark {

/// What adaptation knows of an essay.
struct Evidence {
    const Prediction* prediction = nullptr;
    /// Sorted hashes of its words and word pairs.
    const std::vector<std::uint32_t>* grams = nullptr;
};

/// A model's view of one trait, on the common scale.
struct Prior {
    /// For every essay. Empty for a trait that the model does not know.
    std::vector<double> positions;
    /// The mean and spread of the ratings that it learned from, and its 80% margin.
    double mean = 0.5;
    double spread = 0.17;
    double margin = 0;
};

/// One essay's place on the common scale, by the user's standard.
struct Estimate {
    double position = 0;
    /// Her mark is expected within this distance four times in five.
    double margin = 0;
};

/// Fits a model to a user's marks: a Gaussian process whose prior mean is the model's prediction,
/// with an offset, a slope, and a kernel of how alike essays are. docs/methods.md has the details.
class Adaptation {
public:
    /// Does the work that is shared by all the traits marked on the same essays.
    Adaptation(std::span<const Evidence> essays, std::span<const std::size_t> marked);
    ~Adaptation();

    /// `marks` are in step with `marked`. Gives an estimate for every essay: for a marked one, with
    /// its own mark held out.
    std::vector<Estimate> fit(const Prior& prior, std::span<const double> marks) const;

private:
    struct Basis;
    std::unique_ptr<const Basis> m_basis;
};

} // namespace traitmark
