#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace traitmark {

/// Every setting of a training run. docs/recipes.md describes them.
struct Recipe {
    /// "maple" or "mlpas".
    std::string method = "maple";
    /// Of the essays: "en" or "ar".
    std::string language = "en";
    /// A hub name or a folder; empty for features alone.
    std::string backbone = "FacebookAI/roberta-base";
    /// How many of its layers are run, 0 for all, and how many of the last are averaged.
    int layers = 7;
    int pooledLayers = 3;

    std::uint32_t seed = 1;
    int epochs = 10;
    int patience = 5;
    /// Essays a step; for the paper's episodes, episodes a step.
    int batch = 512;
    double rate = 1e-3;
    double weightDecay = 0.1;
    double dropout = 0.5;
    /// Match the mean and spread of the dev essays' ratings before rounding.
    bool calibrate = true;
    bool usePrompt = false;

    // MAPLE
    /// How many of the last layers that are run are trained too.
    int tunedLayers = 0;
    double tunedRate = 5e-5;
    bool useRubric = false;
    bool useFeatures = true;
    /// "pooled", "multiclass" or "binary".
    std::string episodes = "pooled";
    /// "mP" or "1P".
    std::string support = "mP";
    /// "common" or "nearest".
    std::string rule = "common";
    /// Each trait has its own last layer.
    bool traitHeads = true;
    int gateRank = 32;
    int hiddenWidth = 256;
    int embeddingWidth = 4;
    double inputDropout = 0.3;
    /// Standardise inputs within each prompt, which grades on a curve.
    bool relative = false;

    // MLPAS
    bool usePromptToken = true;
    bool useTraitTokens = true;
    bool useProjection = true;
    bool reverseTraits = false;
    /// "text" or "exemplar": what the prompt embedding is made of.
    std::string promptSource = "text";
    /// Other ways of putting a prompt, by the title of its assignment.
    std::map<std::string, std::vector<std::string>> wordings;
    /// Refit the traits' MLPs so that they score prompts that were not trained on.
    bool unseenPrompts = false;

    bool isMlpas() const { return method == "mlpas"; }
    /// Whether the method takes an essay's tokens, and not the frozen encoder's vector of it.
    bool tunesEncoder() const { return isMlpas() || tunedLayers > 0; }

    /// This recipe with the settings of a JSON object. Throws, naming it, at a setting that does
    /// not exist or a value that it cannot have.
    Recipe with(const std::string& json) const;
    std::string toJson() const;
};

/// What a form needs to know of one of a recipe's settings. Its JSON tells the type.
struct Setting {
    std::string name;
    /// The only method that reads it; empty for both.
    std::string method;
    /// Of text that is one of a few words.
    std::vector<std::string> choices;
    /// Of a number.
    double low = 0;
    double high = 0;
};

/// In the order of Recipe's members.
const std::vector<Setting>& recipeSettings();

} // namespace traitmark
