#include "core/methods/calibration.h"

#include "core/domain/phrase.h"
#include "core/methods/common_scale.h"
#include "core/methods/measure.h"

#include <c10/util/Exception.h>
#include <numeric>
#include <set>

namespace traitmark {
namespace {

struct Moments {
    explicit Moments(const std::vector<double>& values)
    {
        for (const double value : values)
            mean += value / values.size();
        for (const double value : values)
            spread += (value - mean) * (value - mean) / values.size();
        spread = std::sqrt(spread);
    }

    double mean = 0;
    double spread = 0;
};

/// One trait's ratings on the common scale, with each one's place in the selection.
struct TraitRatings {
    TraitRatings(const Dataset& dataset, const Selection& selection, int trait)
    {
        for (std::size_t place = 0; place < selection.size(); ++place) {
            const RatedEssay& essay = dataset.essays[selection[place]];
            if (const auto rating = essay.ratings.find(trait); rating != essay.ratings.end()) {
                const Scale& scale = dataset.prompts[essay.prompt].scales.at(trait);
                places.push_back(place);
                positions.push_back(toCommon(scale, rating->second));
            }
        }
    }

    std::vector<std::size_t> places;
    std::vector<double> positions;
};

void addPrompts(ModelCard& card, const Dataset& dataset, const Selection& train)
{
    std::set<int> prompts;
    for (const std::size_t index : train)
        prompts.insert(dataset.essays[index].prompt);
    for (const int index : prompts) {
        const Prompt& prompt = dataset.prompts[index];
        if (card.recipe.isMlpas() && card.promptWith(prompt.digest))
            throw std::runtime_error(
                Phrase::tr("The model knows the prompt of \"%1\" already.").arg(prompt.title));
        LearnedPrompt& learned = card.prompts.emplace_back(prompt.title, prompt.digest);
        for (const auto& [trait, scale] : prompt.scales)
            learned.levels[trait] = scale.levels();
        for (const Prompt& wording : prompt.wordings)
            learned.wordings.push_back(wording.digest);
    }
}

} // namespace

ModelCard describeTraining(ModelCard card, const Dataset& dataset, const Split& split)
{
    const EssayInput& any = dataset.essays[split.train.front()].input;
    card.encodingWidth = std::ssize(any.encoding);
    card.featureCount = std::ssize(any.features);
    card.trainingEssays = split.train.size();
    card.devEssays = split.dev.size();
    for (int index = 0; const RatedTrait& trait : dataset.traits) {
        const Moments ratings(TraitRatings(dataset, split.train, index++).positions);
        card.traits.push_back({trait.name, trait.rubric, ratings.mean, ratings.spread});
    }
    addPrompts(card, dataset, split.train);
    return card;
}

ModelCard describeAddition(ModelCard base, const ModelCard& wanted, const Dataset& dataset,
                           const Split& split)
{
    Recipe& recipe = base.recipe;
    if (!recipe.isMlpas() || recipe.unseenPrompts)
        throw std::runtime_error(
            Phrase::tr("The model %1 scores any prompt as it is.").arg(base.name));
    if (!recipe.useProjection && !recipe.usePromptToken) {
        throw std::runtime_error(
            Phrase::tr("The model %1 has no part that is a prompt's own, so none can be added.")
                .arg(base.name));
    }
    TORCH_CHECK(
        std::ranges::equal(base.traits, dataset.traits, {}, &LearnedTrait::name, &RatedTrait::name),
        "the dataset's traits are not the base model's");
    base.name = wanted.name;
    recipe.seed = wanted.recipe.seed;
    recipe.epochs = wanted.recipe.epochs;
    recipe.patience = wanted.recipe.patience;
    recipe.batch = wanted.recipe.batch;
    recipe.rate = wanted.recipe.rate;
    recipe.weightDecay = 0; // It would shrink the earlier prompts' tokens too.
    base.trainingEssays += split.train.size();
    base.devEssays += split.dev.size();
    addPrompts(base, dataset, split.train);
    return base;
}

void calibrate(ModelCard& card, const Dataset& dataset, const Selection& dev,
               std::span<const float> outputs)
{
    std::vector<Judgement> judgements;
    for (int index = 0; index < std::ssize(card.traits); ++index) {
        LearnedTrait& trait = card.traits[index];
        const TraitRatings human(dataset, dev, index);
        std::vector<double> model;
        model.reserve(human.places.size());
        for (const std::size_t place : human.places)
            model.push_back(outputs[place * card.traits.size() + index]);
        if (model.empty()) {
            trait.margin = 2 * trait.spread;
            continue;
        }

        // Regression shrinks towards the mean, and rounding then loses the outer levels.
        if (card.recipe.calibrate) {
            const Moments from(model);
            const Moments to(human.positions);
            trait.slope = from.spread > 1e-6 ? to.spread / from.spread : 1;
            trait.offset = to.mean - trait.slope * from.mean;
        }
        std::vector<double> misses;
        for (std::size_t i = 0; i < model.size(); ++i) {
            const double position = trait.slope * model[i] + trait.offset;
            misses.push_back(std::abs(position - human.positions[i]));
            const RatedEssay& essay = dataset.essays[dev[human.places[i]]];
            const Scale& scale = dataset.prompts[essay.prompt].scales.at(index);
            judgements.push_back({index, essay.prompt, essay.ratings.at(index),
                                  scale.nearest(fromCommon(scale, position))});
        }
        std::ranges::sort(misses);
        trait.margin = misses[misses.size() * 4 / 5];
    }
    card.devAgreement = meanOf(QwkTable(judgements).byTrait);
}

} // namespace traitmark
