#pragma once

#include "core/domain/scale.h"
#include "core/encoder/essay_encoder.h"

#include <map>
#include <string>

namespace traitmark {

/// What a method is given of one essay. The parts that its recipe does not use are empty.
struct EssayInput {
    EssayTokens tokens;
    /// From the frozen encoder.
    std::vector<float> encoding;
    std::vector<float> features;
    /// A hash of the text.
    std::uint64_t digest = 0;
};

/// A trait as one group of raters understands it. The same name under two rubrics is two traits.
struct RatedTrait {
    std::string name;
    std::string rubric;
    /// The frozen encoder's vector of the rubric's text for it.
    std::vector<float> encoding;
};

struct Prompt {
    std::string title;
    /// A hash of its text, by which a model knows it again.
    std::string digest;
    /// The frozen encoder's vector of its text.
    std::vector<float> encoding;
    /// The traits that it is rated on, by their index in the dataset.
    std::map<int, Scale> scales;
    /// Other ways of putting it, each with its own digest and encoding.
    std::vector<Prompt> wordings;
};

struct RatedEssay {
    EssayInput input;
    int prompt = 0;
    /// On the prompt's scales, by trait index.
    std::map<int, double> ratings;
};

struct Dataset {
    std::vector<RatedTrait> traits;
    std::vector<Prompt> prompts;
    std::vector<RatedEssay> essays;
};

/// Indices of a dataset's essays.
using Selection = std::vector<std::size_t>;

/// The essays that a model learns from, and those by which it is stopped and calibrated.
struct Split {
    Selection train;
    Selection dev;
};

} // namespace traitmark
