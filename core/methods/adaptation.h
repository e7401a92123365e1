#pragma once

#include "core/methods/prediction.h"

#include <cstdint>
#include <memory>
#include <span>

namespace traitmark {

/// What adaptation knows of an essay.
struct EssayTraces {
    const Prediction* prediction = nullptr;
    /// Sorted hashes of its words and word pairs.
    const std::vector<std::uint32_t>* grams = nullptr;
};

/// A model's view of one trait.
struct Prior {
    enum class Kind {
        /// The model knows the trait.
        Known,
        /// It learned from the marked essays, so they cannot tell how far to trust it.
        Memorised,
        /// It does not know the trait, and gives general quality, which may or may not matter.
        Unknown,
    };

    Kind kind = Kind::Known;
    /// For every essay, on the common scale.
    std::vector<double> positions;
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
    /// Does the work that is shared by all the traits marked on the same essays, of which there
    /// must be at least one.
    Adaptation(std::span<const EssayTraces> essays, std::span<const std::size_t> marked);
    ~Adaptation();

    /// `marks` are on the common scale, in step with `marked`. Gives an estimate for every essay:
    /// for a marked one, with its own mark held out.
    std::vector<Estimate> fit(const Prior& prior, const std::vector<double>& marks) const;

private:
    struct Basis;
    std::unique_ptr<const Basis> m_basis;
};

} // namespace traitmark
