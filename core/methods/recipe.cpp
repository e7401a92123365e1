#include "core/methods/recipe.h"

#include "core/domain/phrase.h"

#include <nlohmann/json.hpp>

namespace traitmark {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Recipe, method, language, backbone, layers, pooledLayers, seed,
                                   epochs, patience, batch, rate, weightDecay, dropout, calibrate,
                                   usePrompt, tunedLayers, tunedRate, useRubric, useFeatures,
                                   episodes, support, rule, traitHeads, gateRank, hiddenWidth,
                                   embeddingWidth, inputDropout, relative, usePromptToken,
                                   useTraitTokens, useProjection, reverseTraits, promptSource,
                                   wordings, unseenPrompts)

namespace {

using nlohmann::json;

bool isListOfTexts(const json& value)
{
    return value.is_array() && std::ranges::all_of(value, &json::is_string);
}

/// What a setting must be, if `value` is not that.
std::string objection(const Setting& setting, const json& value, const json& usual)
{
    if (const json allowed = setting.choices; !allowed.empty())
        return std::ranges::contains(allowed, value) ? ""
                                                     : Phrase::tr("one of %1").arg(allowed.dump());
    if (usual.is_number()) {
        const bool whole = usual.is_number_integer();
        if ((whole ? value.is_number_integer() : value.is_number()) && value >= setting.low &&
            value <= setting.high)
            return {};
        return (whole ? Phrase::tr("a whole number from %1 to %2")
                      : Phrase::tr("a number from %1 to %2"))
            .arg(setting.low, setting.high);
    }
    if (usual.is_object()) {
        if (value.is_object() && std::ranges::all_of(value, isListOfTexts))
            return {};
        return Phrase::tr("a list of texts for each title");
    }
    if (value.type() == usual.type())
        return {};
    return usual.is_boolean() ? Phrase::tr("true or false") : Phrase::tr("text");
}

} // namespace

const std::vector<Setting>& recipeSettings()
{
    static const std::vector<Setting> settings{
        {"method", "", {"maple", "mlpas"}},
        {"language", "", {"en", "ar"}},
        {"backbone"},
        {"layers", "", {}, 0, 100},
        {"pooledLayers", "", {}, 1, 100},
        {"seed", "", {}, 0, 4e9},
        {"epochs", "", {}, 1, 1000},
        {"patience", "", {}, 1, 1000},
        {"batch", "", {}, 2, 8192},
        {"rate", "", {}, 1e-9, 1},
        {"weightDecay", "", {}, 0, 10},
        {"dropout", "", {}, 0, 0.9},
        {"calibrate"},
        {"usePrompt"},
        {"tunedLayers", "maple", {}, 0, 100},
        {"tunedRate", "maple", {}, 1e-9, 1},
        {"useRubric", "maple"},
        {"useFeatures", "maple"},
        {"episodes", "maple", {"pooled", "multiclass", "binary"}},
        {"support", "maple", {"mP", "1P"}},
        {"rule", "maple", {"common", "nearest"}},
        {"traitHeads", "maple"},
        {"gateRank", "maple", {}, 1, 4096},
        {"hiddenWidth", "", {}, 1, 4096},
        {"embeddingWidth", "maple", {}, 1, 1024},
        {"inputDropout", "maple", {}, 0, 0.9},
        {"relative"},
        {"usePromptToken", "mlpas"},
        {"useTraitTokens", "mlpas"},
        {"useProjection", "mlpas"},
        {"reverseTraits", "mlpas"},
        {"promptSource", "mlpas", {"text", "exemplar"}},
        {"wordings", "mlpas"},
        {"unseenPrompts", "mlpas"},
    };
    return settings;
}

Recipe Recipe::with(const std::string& text) const
{
    const json changes = json::parse(text, nullptr, false);
    if (!changes.is_object())
        throw std::runtime_error(Phrase::tr("A recipe must be a JSON object."));
    json settings = *this;
    for (const auto& [name, value] : changes.items()) {
        const auto setting = std::ranges::find(recipeSettings(), name, &Setting::name);
        if (setting == recipeSettings().end())
            throw std::runtime_error(Phrase::tr("A recipe has no setting \"%1\".").arg(name));
        if (const std::string wanted = objection(*setting, value, settings[name]);
            !wanted.empty()) {
            throw std::runtime_error(
                Phrase::tr("The setting %1 cannot be %3. It must be: %2.")
                    .arg(name, wanted, value.is_structured() ? value.type_name() : value.dump()));
        }
        settings[name] = value;
    }
    return settings;
}

std::string Recipe::toJson() const
{
    return json(*this).dump();
}

} // namespace traitmark
