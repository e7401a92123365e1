#include "core/methods/model_card.h"

#include "core/domain/phrase.h"
#include "core/encoder/safetensors.h"

namespace traitmark {

using nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LearnedTrait, name, rubric, mean, spread, slope, offset, margin)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(LearnedPrompt, title, digest, levels, wordings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelCard, name, backboneFiles, textVersion, featureVersion,
                                   encodingWidth, featureCount, traits, prompts, trainingEssays,
                                   devEssays, devAgreement)

namespace {

/// Whether each number fits the type that it is read into.
bool numbersFit(const json& stored)
{
    const json numbers = stored.flatten();
    for (const auto& [path, value] : numbers.items()) {
        const bool isFree = path.starts_with("/recipe/") || path.starts_with("/traits/");
        const bool isCount = path.ends_with("Essays");
        if (value.is_number() && !isFree && (value > 1e9 || value < (isCount ? 0 : -1e9)))
            return false;
    }
    return true;
}

bool isSound(const ModelCard& card)
{
    const auto isTrait = [&](const auto& entry) {
        return entry.first >= 0 && entry.first < std::ssize(card.traits) &&
               Scale::ofPoints(entry.second);
    };
    const auto isPrompt = [&](const auto& prompt) {
        return std::ranges::all_of(prompt.levels, isTrait);
    };
    // The names become paths in the cache and on the hub.
    const auto isPlainName = [](const auto& file) {
        return file.first.find_first_of("/\\:") == std::string::npos &&
               !file.first.starts_with('.');
    };
    return !card.traits.empty() && !card.prompts.empty() &&
           std::min(card.encodingWidth, card.featureCount) >= 0 &&
           std::ranges::all_of(card.traits, [](const auto& trait) { return trait.margin >= 0; }) &&
           std::ranges::all_of(card.prompts, isPrompt) &&
           std::ranges::all_of(card.backboneFiles, isPlainName);
}

} // namespace

std::optional<std::size_t> ModelCard::promptWith(const std::string& digest) const
{
    const auto found = std::ranges::find_if(prompts, [&](const LearnedPrompt& prompt) {
        return prompt.digest == digest || std::ranges::contains(prompt.wordings, digest);
    });
    return found == prompts.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - prompts.begin());
}

ModelCard ModelCard::read(const std::filesystem::path& modelFile)
{
    const SafetensorsFile file(modelFile);
    const json stored = json::parse(file.metadata(modelCardKey), nullptr, false);
    if (!stored.is_object())
        file.fail(Phrase::tr("it is not a Traitmark model"));
    if (stored.value("format", json()) > formatVersion)
        file.fail(Phrase::tr("it was made by a newer Traitmark; update the program to use it"));
    if (!numbersFit(stored))
        file.fail(Phrase::tr("its description is damaged"));
    ModelCard card;
    try {
        stored.get_to(card);
        card.recipe = Recipe().with(stored.at("recipe").dump());
    } catch (const std::exception& error) {
        file.fail(Phrase::tr("its description is damaged (%1)").arg(error.what()));
    }
    if (!isSound(card))
        file.fail(Phrase::tr("its description is damaged"));
    return card;
}

std::string ModelCard::toJson() const
{
    json stored = *this;
    stored["format"] = formatVersion;
    stored["recipe"] = json::parse(recipe.toJson());
    return stored.dump();
}

} // namespace traitmark
