#include "core/scoring/untrained.h"

#include "core/domain/folders.h"
#include "core/formats/files.h"
#include "core/text/features.h"
#include "core/text/prose.h"

#include <array>
#include <cmath>
#include <numeric>

namespace traitmark {
namespace {

/// Of the backbone that resources/recipes/arabic.json names.
const std::map<std::string, std::string> backboneFiles{
    {"config.json", "4d10c2021c6b5fbe8b70698abc6ccc6691dc28d1bae9732f7fa1087782feba7e"},
    {"model.safetensors", "876f584f15ebf14887dec17539c114bb99a032e96b9e72507a51c41e205337fc"},
    {"tokenizer_config.json", "0f6d13e6f4da6f9e24f22ada6bc3be571123d858d7c0c05a8a7cd55a9c23c2e8"},
    {"vocab.txt", "fe0fda7c425b48c516fc8f160d594c8022a0808447475c1a7c6d6479763f310c"},
};

/// A feature that goes with better writing, or with worse where its spread is negative. The figures
/// only put the cues in like units: the marks decide the level and the slope.
struct Cue {
    const char* feature;
    double usual;
    double spread;
};

constexpr auto cues = std::to_array<Cue>({
    {"words", 5, 0.5},
    {"uncommon_types", 4, 0.5},
    {"varied_run_length", 4.5, 0.5},
    {"connective_types", 1.6, 0.6},
    {"slips", 3.3, -1.1},
    {"words_between_marks", 2.9, -0.55},
});

struct RuleOfThumb {
    const char* trait;
    /// For each cue.
    std::array<double, cues.size()> weights;
};

constexpr auto rules = std::to_array<RuleOfThumb>({
    {"overall", {1, 1, 1, 1, 1, 1}},
    {"content", {2, 2, 1, 1, 0, 0}},
    {"organization", {2, 1, 0, 2, 0, 1}},
    {"vocabulary", {0, 3, 2, 0, 1, 0}},
    {"syntax", {1, 1, 1, 1, 1, 1}},
    {"grammar", {0, 1, 1, 1, 2, 1}},
    {"conventions", {0, 1, 0, 0, 3, 2}},
});

/// On the common scale, for an essay that is one spread above the usual in every cue.
constexpr double positionStep = 0.15;

/// As in a trained model: no one oddity can carry a score away.
float levelled(double deviations)
{
    return static_cast<float>(4 * std::tanh(deviations / 4));
}

void standardise(std::span<const EssayTraces> essays, std::span<const std::size_t> marked,
                 std::vector<float> Prediction::* part, std::span<Prediction> results)
{
    const std::size_t width = (essays.front().prediction->*part).size();
    const double count = marked.size();
    std::vector<double> means(width);
    std::vector<double> variances(width);
    for (const std::size_t essay : marked) {
        for (std::size_t i = 0; i < width; ++i)
            means[i] += (essays[essay].prediction->*part)[i] / count;
    }
    for (const std::size_t essay : marked) {
        for (std::size_t i = 0; i < width; ++i)
            variances[i] += std::pow((essays[essay].prediction->*part)[i] - means[i], 2) / count;
    }
    for (std::size_t essay = 0; essay < essays.size(); ++essay) {
        std::vector<float>& values = results[essay].*part = essays[essay].prediction->*part;
        // The marks say nothing of what is the same in all the marked essays.
        for (std::size_t i = 0; i < width; ++i)
            values[i] = variances[i] > 1e-12
                            ? levelled((values[i] - means[i]) / std::sqrt(variances[i]))
                            : 0;
    }
}

} // namespace

std::optional<ModelCard> untrainedCard(const QString& name)
{
    if (name != arabicModel && name != offlineArabicModel)
        return std::nullopt;
    const QByteArray recipe = readBytes(resourcePath("recipes/arabic.json"), limits::megabyte);
    ModelCard card{name.toStdString(), Recipe().with(recipe.toStdString()), backboneFiles,
                   textVersion, featureVersion};
    if (name == offlineArabicModel) {
        card.recipe.backbone.clear();
        card.backboneFiles.clear();
    }
    for (const RuleOfThumb& rule : rules)
        card.traits.push_back({rule.trait});
    return card;
}

void sketch(PreparedEssay& essay)
{
    if (!essay.input)
        return;
    Reading& reading = essay.reading;
    reading.encoding = std::move(essay.input->encoding);
    reading.features = std::move(essay.input->features);
    essay.input.reset();

    const QStringList& names = featureNames(EssayLanguage::Arabic);
    for (const RuleOfThumb& rule : rules) {
        const double total = std::reduce(rule.weights.begin(), rule.weights.end());
        double position = 0.5;
        for (std::size_t i = 0; const Cue& cue : cues) {
            const double value = reading.features.at(names.indexOf(cue.feature));
            const double share =
                rule.weights[i++] / total * levelled((value - cue.usual) / cue.spread);
            reading.embedding.push_back(static_cast<float>(share));
            position += positionStep * share;
        }
        reading.positions.push_back(static_cast<float>(position));
    }
}

std::vector<Prediction> standardisedBy(std::span<const EssayTraces> essays,
                                       std::span<const std::size_t> marked)
{
    std::vector<Prediction> results(essays.size());
    standardise(essays, marked, &Prediction::encoding, results);
    standardise(essays, marked, &Prediction::features, results);
    return results;
}

} // namespace traitmark
