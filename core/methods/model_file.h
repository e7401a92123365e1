#pragma once

#include <filesystem>
#include <string>

namespace traitmark {

/// What a model file says of its model that has no bearing on any score.
struct ModelLabel {
    std::string name;
    /// Empty for none.
    std::string note;
};

/// What can be had of a model file without loading the model.
struct ModelOutline {
    ModelLabel label;
    /// Bytes that tell this model from any other, whatever its label.
    std::string essence;
};

// Both expect a file that ModelCard::read() accepts.

ModelOutline readOutline(const std::filesystem::path& modelFile);
/// The bytes of the same model under another label.
std::string relabelled(const std::filesystem::path& modelFile, const ModelLabel& label);

} // namespace traitmark
