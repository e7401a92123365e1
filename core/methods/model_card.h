#pragma once

#include "core/methods/dataset.h"
#include "core/methods/recipe.h"

#include <filesystem>
#include <optional>

namespace traitmark {

/// A trait that a model has learned. The numbers are on the common scale.
struct LearnedTrait {
    std::string name;
    std::string rubric;
    /// Of the ratings that it learned from.
    double mean = 0;
    double spread = 0;
    /// Calibration: a position is `slope * output + offset`.
    double slope = 1;
    double offset = 0;
    /// Four in five dev ratings lay within this distance of their position.
    double margin = 0;
};

struct LearnedPrompt {
    std::string title;
    std::string digest;
    /// The levels of each trait that it is rated on, by trait index.
    std::map<int, std::vector<double>> levels;
    /// The digests of its other wordings.
    std::vector<std::string> wordings;
};

/// All of a model but its tensors.
struct ModelCard {
    static constexpr int formatVersion = 2;

    std::string name;
    Recipe recipe;
    /// The SHA-256 of each file of the backbone.
    std::map<std::string, std::string> backboneFiles;
    /// Of the text normaliser and of the features that it was trained with.
    int textVersion = 0;
    int featureVersion = 0;

    // Training fills in the rest.

    std::int64_t encodingWidth = 0;
    std::int64_t featureCount = 0;
    std::vector<LearnedTrait> traits;
    std::vector<LearnedPrompt> prompts;
    std::size_t trainingEssays = 0;
    std::size_t devEssays = 0;
    /// The trait mean of QWK on the dev essays.
    double devAgreement = 0;

    /// Which of its prompts has this digest, in any wording.
    std::optional<std::size_t> promptWith(const std::string& digest) const;

    /// Throws, naming the file, at anything that is not a sound model of a format that we know.
    static ModelCard read(const std::filesystem::path& modelFile);
    std::string toJson() const;
};

/// The entry of a model file's metadata that holds its card.
inline constexpr const char* modelCardKey = "traitmark";

} // namespace traitmark
