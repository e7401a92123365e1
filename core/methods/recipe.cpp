#include "core/methods/recipe.h"

#include <format>
#include <nlohmann/json.hpp>

namespace traitmark {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recipe, method, language, backbone, layers, pooledLayers, seed,
                                   epochs, patience, batch, rate, weightDecay, dropout, calibrate,
                                   usePrompt, useRubric, useFeatures, episodes, support, rule,
                                   traitHeads, gateRank, hiddenWidth, embeddingWidth, inputDropout,
                                   relative, usePromptToken, useTraitTokens, useProjection,
                                   reverseTraits, tunedLayers, promptSource, unseenPrompts)

namespace {

using nlohmann::json;

const std::map<std::string, json> choices{{"method", {"maple", "mlpas"}},
                                          {"language", {"en", "ar"}},
                                          {"promptSource", {"text", "wordings", "exemplar"}},
                                          {"episodes", {"pooled", "multiclass", "binary"}},
                                          {"support", {"mP", "1P"}},
                                          {"rule", {"common", "nearest"}}};

const std::map<std::string, std::pair<double, double>> ranges{
    {"layers", {0, 100}},       {"pooledLayers", {1, 100}}, {"seed", {0, 4e9}},
    {"epochs", {1, 1000}},      {"patience", {1, 1000}},    {"batch", {2, 8192}},
    {"rate", {1e-9, 1}},        {"weightDecay", {0, 10}},   {"dropout", {0, 0.9}},
    {"gateRank", {1, 4096}},    {"hiddenWidth", {1, 4096}}, {"embeddingWidth", {1, 1024}},
    {"inputDropout", {0, 0.9}}, {"tunedLayers", {0, 100}},
};

/// What `name` must be, if `value` is not that.
std::string objection(const std::string& name, const json& value, const json& usual)
{
    if (const auto found = choices.find(name); found != choices.end()) {
        const json& allowed = found->second;
        return std::ranges::count(allowed, value) > 0 ? "" : "one of " + allowed.dump();
    }
    if (const auto found = ranges.find(name); found != ranges.end()) {
        const auto [low, high] = found->second;
        const bool whole = usual.is_number_integer();
        const bool fits = whole ? value.is_number_integer() : value.is_number();
        return fits && value >= low && value <= high
                   ? ""
                   : std::format("a {}number from {} to {}", whole ? "whole " : "", low, high);
    }
    return value.type() == usual.type() ? "" : usual.is_boolean() ? "true or false" : "text";
}

} // namespace

Recipe Recipe::with(const std::string& text) const
{
    const json changes = json::parse(text, nullptr, false);
    if (!changes.is_object())
        throw std::runtime_error("A recipe must be a JSON object.");
    json settings = *this;
    for (const auto& [name, value] : changes.items()) {
        if (!settings.contains(name))
            throw std::runtime_error(std::format("A recipe has no setting \"{}\".", name));
        if (const std::string wanted = objection(name, value, settings[name]); !wanted.empty())
            throw std::runtime_error(
                std::format("The setting {} must be {}, not {}.", name, wanted, value.dump()));
        settings[name] = value;
    }
    return settings;
}

std::string Recipe::toJson() const
{
    return json(*this).dump();
}

} // namespace traitmark
