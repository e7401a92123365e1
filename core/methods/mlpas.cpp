// MLPAS: one tuned encoder for many prompts and traits, steered by tokens put before the essay.

#include "core/domain/phrase.h"
#include "core/methods/common_scale.h"
#include "core/methods/exemplars.h"
#include "core/methods/instructed_encoder.h"
#include "core/methods/standardising.h"

namespace traitmark {
namespace {

using torch::Tensor;
using Item = InstructedEncoder::Item;

/// Scores are scaled to this range for the loss.
constexpr double scoreRange = 10;

/// How the MLPs are fitted again for unseen prompts.
constexpr std::int64_t refitSteps = 500;
constexpr std::int64_t refitBatch = 128;

/// Some essays' ratings: both [essays, traits].
struct Targets {
    /// From 0 to scoreRange.
    Tensor scores;
    /// An essay's add up to 1, and are 0 for the traits that it lacks.
    Tensor weights;

    /// Squared error, averaged over the traits that an essay has and summed over the essays.
    Tensor loss(const Tensor& outputs) const
    {
        return ((outputs - scores).square() * weights).sum();
    }
};

class Mlpas : public Network {
public:
    Mlpas(const ModelCard& card, Parameters& parameters, const Backbone& backbone)
        : m_card(card), m_recipe(card.recipe), m_traits(std::ssize(card.traits)),
          m_backbone(backbone), m_hasBase(parameters.hasBase()),
          m_encoder(card, parameters, backbone),
          m_forAnyPrompt(m_recipe.unseenPrompts && parameters.loaded())
    {
        const std::int64_t width = m_encoder.width();
        const std::int64_t hidden = m_recipe.hiddenWidth;
        const std::int64_t prompts = std::ssize(card.prompts);
        for (std::int64_t prompt = 0; m_recipe.useProjection && prompt < prompts; ++prompt) {
            const std::string name = "projection." + std::to_string(prompt);
            m_projections.push_back(
                {parameters.trained(name + ".weight", torch::eye(width, parameters.device())),
                 parameters.trained(name + ".bias", {width}, 0)});
        }
        m_hidden = {parameters.trained("mlp.hidden.weight", {m_traits, width, hidden},
                                       1 / std::sqrt(width)),
                    parameters.trained("mlp.hidden.bias", {m_traits, 1, hidden}, 0)};
        m_out = {
            parameters.trained("mlp.out.weight", {m_traits, hidden, 1}, 0.1 / std::sqrt(hidden)),
            parameters.trained("mlp.out.bias", {m_traits, 1, 1}, 0)};
        if (m_recipe.unseenPrompts) {
            m_centres = parameters.measured("projected_centres", {prompts, m_traits, width});
            m_spreads = parameters.measured("projected_spreads", m_centres.sizes());
        }
    }

    Course course(const Dataset& dataset, const Selection& selection, const Batch& batch) override
    {
        if (!m_hasBase)
            m_encoder.measureTokens(*batch.essays.front());
        if (m_recipe.usePrompt)
            learnPrompts(dataset, selection);

        const std::int64_t steps = roundUp(std::ssize(selection), m_recipe.batch) / m_recipe.batch;
        return {steps, [&, steps](std::int64_t step) {
                    Selection order = selection;
                    std::ranges::shuffle(order, randomFor(m_recipe, step / steps, 1));
                    const auto rest = std::span(order).subspan(step % steps * m_recipe.batch);
                    return shards(dataset,
                                  rest.first(std::min<std::size_t>(rest.size(), m_recipe.batch)),
                                  randomFor(m_recipe, step));
                }};
    }

    void finish(const Dataset& dataset, const Selection& selection, const Batch& batch) override
    {
        m_encoder.finish();
        if (m_recipe.unseenPrompts)
            refit(targetsOf(dataset, selection, toCommon), batch);
    }

    Outputs predict(const Batch& batch) const override
    {
        const std::vector<Item> items = itemsOf(batch);
        const Tensor h = m_encoder.embedAll(items, batch.progress);
        const Tensor z = m_forAnyPrompt ? projectByAll(h, batch) : project(h, items);
        Tensor positions = (score(z) / scoreRange).cpu().contiguous();
        for (auto* row = positions.data_ptr<float>(); const Item& item : items) {
            if (!m_forAnyPrompt)
                toCommonScale({row, row + m_traits}, m_card.prompts[item.prompt.value()]);
            row += m_traits;
        }
        return {positions, z.flatten(1), h.flatten(1)};
    }

private:
    /// From shares of a prompt's own scales; NaN for the traits that it lacks.
    static void toCommonScale(std::span<float> values, const LearnedPrompt& prompt)
    {
        for (int trait = 0; float& value : values) {
            const auto levels = prompt.levels.find(trait++);
            const auto scale =
                levels == prompt.levels.end() ? std::nullopt : Scale::ofPoints(levels->second);
            value = scale ? toCommon(*scale, scale->valueAt(value)) : NAN;
        }
    }

    std::vector<Item> itemsOf(const Batch& batch) const
    {
        std::vector<Item> items;
        for (std::size_t i = 0; const Prompt* prompt : batch.prompts) {
            const std::optional<std::size_t> known = m_card.promptWith(prompt->digest);
            if (!known && !m_forAnyPrompt) {
                throw std::runtime_error(
                    Phrase::tr(
                        "The model %1 scores only the prompts that it was trained on, and "
                        "knows them by their text. Give one of those, or choose another model.")
                        .arg(m_card.name));
            }
            items.push_back({batch.essays[i++], known, known ? nullptr : &prompt->encoding});
        }
        return items;
    }

    /// Training samples among a prompt's wordings or its exemplars. Scoring uses the first
    /// wording, or the exemplars' mean, so that the model keeps no one essay's vector.
    void learnPrompts(const Dataset& dataset, const Selection& selection)
    {
        std::optional<EssayEncoder> frozen;
        if (m_recipe.promptSource == "exemplar")
            frozen.emplace(m_backbone.folder, m_recipe.layers, m_recipe.pooledLayers,
                           m_backbone.precision);
        for (const std::size_t index : selection)
            m_wordings.try_emplace(dataset.essays[index].prompt);
        for (auto& [index, vectors] : m_wordings) {
            const Prompt& prompt = dataset.prompts[index];
            std::vector<float> kept = prompt.encoding;
            if (frozen) {
                vectors = exemplarsOf(dataset, selection, index, *frozen);
                const auto rows =
                    vectors | std::views::transform(rowOf) | std::ranges::to<std::vector>();
                kept = valuesOf(torch::cat(rows).mean(0));
            }
            for (const Prompt& wording : prompt.wordings)
                vectors.push_back(wording.encoding);
            m_encoder.learnPrompt(m_card.promptWith(prompt.digest).value(), kept);
        }
    }

    Tensor project(const Tensor& h, std::size_t prompt) const
    {
        if (!m_recipe.useProjection)
            return h;
        return trainedLinear(h.flatten(0, -2), m_projections[prompt]).view_as(h);
    }

    /// Each essay by its prompt's projection (equation 9).
    Tensor project(const Tensor& h, std::span<const Item> items) const
    {
        std::vector<Tensor> rows = h.unbind();
        for (std::size_t i = 0; i < items.size(); ++i)
            rows[i] = project(rows[i], items[i].prompt.value());
        return torch::stack(rows);
    }

    /// The mean over all projections, each standardised as in training (A.6).
    Tensor projectByAll(const Tensor& h, const Batch& batch) const
    {
        Tensor sum = torch::zeros_like(h);
        for (std::int64_t prompt = 0; prompt < m_centres.size(0); ++prompt)
            sum += (project(h, prompt) - m_centres[prompt]) / m_spreads[prompt];
        if (m_recipe.relative)
            relate(sum, batch.prompts);
        return m_recipe.relative ? sum : sum / m_centres.size(0);
    }

    /// Each trait's own MLP (equation 10): [essays, traits], from 0 to scoreRange.
    Tensor score(const Tensor& z) const
    {
        const Tensor hidden = torch::baddbmm(m_hidden.bias, z.transpose(0, 1), m_hidden.weight);
        return (torch::baddbmm(m_out.bias, hidden.relu(), m_out.weight).squeeze(2).t() + 0.5) *
               scoreRange;
    }

    Targets targetsOf(const Dataset& dataset, const Selection& essays,
                      const std::function<double(const Scale&, double)>& shareOf) const
    {
        std::vector<float> scores(essays.size() * m_traits);
        std::vector<float> weights(scores.size());
        for (std::size_t row = 0; const std::size_t index : essays) {
            const RatedEssay& essay = dataset.essays[index];
            for (const auto& [trait, rating] : essay.ratings) {
                const Scale& scale = dataset.prompts[essay.prompt].scales.at(trait);
                scores[row + trait] = shareOf(scale, rating) * scoreRange;
                weights[row + trait] = 1.0F / essay.ratings.size();
            }
            row += m_traits;
        }
        const torch::Device device = m_out.bias.device();
        return {tensorOn(device, scores).view({-1, m_traits}),
                tensorOn(device, weights).view({-1, m_traits})};
    }

    std::vector<Shard> shards(const Dataset& dataset, std::span<const std::size_t> batch,
                              std::mt19937 random) const
    {
        std::vector<const EssayInput*> essays;
        for (const std::size_t index : batch)
            essays.push_back(&dataset.essays[index].input);
        std::vector<Shard> result;
        for (Selection& hand : m_encoder.trained().deal(essays)) {
            std::ranges::transform(hand, hand.begin(), [&](auto place) { return batch[place]; });
            std::vector<Item> items;
            for (const std::size_t index : hand)
                items.push_back(drawItem(dataset, dataset.essays[index], random));
            result.emplace_back([=, this, &dataset, seed = random()] {
                const Tensor h = m_encoder.embed(items, m_recipe.dropout, seed);
                return targetsOf(dataset, hand, &Scale::position).loss(score(project(h, items))) /
                       static_cast<double>(batch.size());
            });
        }
        return result;
    }

    Item drawItem(const Dataset& dataset, const RatedEssay& essay, std::mt19937& random) const
    {
        Item item{&essay.input, m_card.promptWith(dataset.prompts[essay.prompt].digest)};
        if (const auto found = m_wordings.find(essay.prompt); found != m_wordings.end()) {
            const std::size_t drawn = random() % (found->second.size() + 1);
            item.wording = drawn < found->second.size() ? &found->second[drawn] : nullptr;
        }
        return item;
    }

    /// Standardises each prompt's projected embeddings, and fits only the MLPs to them (A.6).
    void refit(const Targets& targets, const Batch& batch)
    {
        const Tensor z = m_encoder.embedAll(itemsOf(batch), batch.progress);
        for (const auto& [prompt, rows] : rowsByPrompt(batch.prompts, z.device())) {
            const torch::NoGradGuard noGradients;
            const auto index = static_cast<std::int64_t>(m_card.promptWith(prompt->digest).value());
            const Tensor own = project(z.index_select(0, rows), index);
            m_centres[index].copy_(own.mean(0));
            m_spreads[index].copy_(spreadOf(own));
            z.index_copy_(0, rows, (own - m_centres[index]) / m_spreads[index]);
        }
        const auto loss = [&](std::int64_t step) {
            std::mt19937 random = randomFor(m_recipe, step, 2);
            std::vector<std::int64_t> drawn(refitBatch);
            std::ranges::generate(drawn, [&] { return random() % z.size(0); });
            const auto pick = [rows = tensorOn(z.device(), drawn)](const Tensor& all) {
                return all.index_select(0, rows);
            };
            return Targets{pick(targets.scores), pick(targets.weights)}.loss(score(pick(z))) /
                   refitBatch;
        };
        drill({{"hidden", m_hidden.weight},
               {"hidden bias", m_hidden.bias},
               {"out", m_out.weight},
               {"out bias", m_out.bias}},
              m_recipe, refitSteps, loss, batch.progress);
        m_forAnyPrompt = true;
    }

    const ModelCard& m_card;
    const Recipe& m_recipe;
    std::int64_t m_traits;
    Backbone m_backbone;
    bool m_hasBase;
    InstructedEncoder m_encoder;
    std::vector<Linear> m_projections;
    Linear m_hidden, m_out;
    /// Whether the MLPs take standardised embeddings, and the statistics of each prompt's.
    bool m_forAnyPrompt;
    Tensor m_centres, m_spreads;
    /// In training, the vectors that may stand in for a prompt's own, by its index in the dataset.
    std::map<int, std::vector<std::vector<float>>> m_wordings;
};

} // namespace

std::unique_ptr<Network> makeMlpas(const ModelCard& card, Parameters& parameters,
                                   const Backbone& backbone)
{
    return std::make_unique<Mlpas>(card, parameters, backbone);
}

} // namespace traitmark
