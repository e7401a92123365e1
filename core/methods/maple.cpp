// MAPLE (Albatarni et al.): a prototypical network over a gated, joint representation.

#include "core/encoder/operators.h"
#include "core/methods/common_scale.h"
#include "core/methods/episodes.h"
#include "core/methods/tuned_layers.h"

#include <ATen/CPUGeneratorImpl.h>
#include <torch/autograd.h>

namespace traitmark {
namespace {

using torch::Tensor;

/// Before any layer is tuned, the rest of the network learns for this many steps.
constexpr std::int64_t frozenSteps = 1000;

template <typename T>
Tensor column(const std::vector<Shot>& shots, T Shot::* member, torch::Device device)
{
    std::vector<T> values(shots.size());
    std::ranges::transform(shots, values.begin(), member);
    return tensorOn(device, values);
}

/// The class means of a support set (the paper's equation 1).
struct Classes {
    Tensor centres;   // [levels, width]
    Tensor positions; // [levels]
    Tensor shares;    // [levels]; 0 for a level that has no essay
};

Classes classesOf(const Tensor& embeddings, const std::vector<Shot>& support)
{
    const torch::Device device = embeddings.device();
    const Tensor members = // [levels, support]
        torch::one_hot(column(support, &Shot::label, device), commonLevels).t().to(torch::kFloat);
    const Tensor counts = members.sum(1);
    const Tensor means = members / counts.clamp_min(1).unsqueeze(1);
    return {means.mm(embeddings.index_select(0, column(support, &Shot::essay, device))),
            means.mv(column(support, &Shot::position, device)), counts / counts.sum()};
}

class Maple : public Network {
public:
    Maple(const ModelCard& card, Parameters& parameters, const Backbone& backbone)
        : m_card(card), m_recipe(card.recipe), m_traits(std::ssize(card.traits)),
          m_parameters(parameters)
    {
        if (m_recipe.tunedLayers > 0)
            m_tuned.emplace(m_recipe, parameters, backbone);
        const std::int64_t encoding = m_tuned ? m_tuned->width() : card.encodingWidth;
        const std::int64_t texts = int{m_recipe.usePrompt} + int{m_recipe.useRubric};
        const std::int64_t width =
            (1 + texts) * encoding + (m_recipe.useFeatures ? card.featureCount : 0);
        const std::int64_t heads = m_recipe.traitHeads ? m_traits : 1;
        m_gateIn = parameters.linear("gate_in", m_recipe.gateRank, width);
        m_gateOut = parameters.linear("gate_out", width, m_recipe.gateRank);
        m_hidden = parameters.linear("hidden", m_recipe.hiddenWidth, width);
        m_out = parameters.linear("out", heads * m_recipe.embeddingWidth, m_recipe.hiddenWidth);
        m_sharpness = parameters.trained("sharpness", {m_traits}, 0);
        if (m_recipe.usePrompt)
            m_promptCentre = parameters.measured("prompt_centre", {1, encoding});
        if (m_recipe.useRubric)
            m_rubrics = parameters.measured("rubrics", {m_traits, encoding});
        m_centres = parameters.measured(
            "prototypes", {m_traits, commonLevels, m_traits, m_recipe.embeddingWidth});
        m_positions = parameters.measured("prototype_positions", {m_traits, commonLevels});
        m_shares = parameters.measured("prototype_shares", {m_traits, commonLevels});
    }

    Course course(const Dataset& dataset, const Selection& selection, const Batch& batch) override
    {
        measureTexts(dataset, batch);
        const auto sampler = std::make_shared<EpisodeSampler>(dataset, selection, m_recipe);
        const Tensor fixed = inputsOf(batch);
        const Tensor inputs =
            m_tuned ? torch::cat({m_tuned->start(batch.essays, batch.progress), fixed}, 1) : fixed;
        const auto frozenLoss = [=, this](std::int64_t step) {
            const Lesson lesson = sampler->lesson(step);
            return loss(inputs.index_select(0, tensorOn(inputs.device(), lesson.essays)), lesson);
        };
        if (!m_tuned) {
            return {sampler->stepsPerEpoch(),
                    [=](std::int64_t step) {
                        return std::vector<Shard>{[=] { return frozenLoss(step); }};
                    },
                    [=, this] { placePrototypes(inputs, *sampler); }};
        }
        // A new head's gradients are noise, which would only damage the encoder.
        drill(
            m_parameters.all(), m_recipe, frozenSteps,
            [&](std::int64_t step) { return frozenLoss(-1 - step); }, batch.progress);
        return {sampler->stepsPerEpoch(),
                [=, this, &batch](std::int64_t step) {
                    return tunedShards(batch, fixed, sampler->lesson(step));
                },
                [=, this, &batch] { placePrototypes(withTuned(batch, fixed), *sampler); }};
    }

    void finish(const Dataset&, const Selection&, const Batch&) override
    {
        if (m_tuned)
            m_tuned->finish();
    }

    Outputs predict(const Batch& batch) const override
    {
        const Tensor inputs = withTuned(batch, inputsOf(batch));
        const Tensor embeddings = embedAll(inputs);
        std::vector<Tensor> positions;
        for (int trait = 0; trait < m_traits; ++trait) {
            const Classes classes{m_centres[trait].select(1, trait), m_positions[trait],
                                  m_shares[trait]};
            const Tensor scores = logits(embeddings.select(1, trait), classes, trait);
            positions.push_back(m_recipe.rule == "nearest"
                                    ? classes.positions.index_select(0, scores.argmax(1))
                                    : scores.softmax(1).mv(classes.positions));
        }
        return {torch::stack(positions, 1),
                embeddings.flatten(1),
                {},
                m_tuned ? inputs.narrow(1, 0, m_tuned->width()) : Tensor()};
    }

    std::vector<Prototype> prototypes(int trait) const override
    {
        std::vector<Prototype> result;
        for (int level = 0; level < commonLevels; ++level) {
            if (m_shares[trait][level].item<float>() > 0)
                result.push_back(
                    {m_positions[trait][level].item<double>(), valuesOf(m_centres[trait][level])});
        }
        return result;
    }

private:
    Tensor promptsOf(const Batch& batch) const
    {
        std::vector<Tensor> rows(batch.prompts.size());
        std::ranges::transform(batch.prompts, rows.begin(),
                               [](const Prompt* prompt) { return rowOf(prompt->encoding); });
        return torch::cat(rows).to(m_sharpness.device());
    }

    /// Encodings have most of their length in common; what tells texts apart is the rest.
    static Tensor apart(const Tensor& encodings, const Tensor& centre)
    {
        return torch::layer_norm(encodings - centre, encodings.size(1));
    }

    void measureTexts(const Dataset& dataset, const Batch& batch)
    {
        if (m_recipe.usePrompt)
            m_promptCentre.copy_(promptsOf(batch).mean(0));
        if (m_recipe.useRubric) {
            for (int trait = 0; trait < m_traits; ++trait)
                m_rubrics.narrow(0, trait, 1).copy_(rowOf(dataset.traits[trait].encoding));
            m_rubrics.copy_(apart(m_rubrics, m_rubrics.mean(0)));
        }
    }

    /// [essays, frozen encoding + features + prompt]
    Tensor inputsOf(const Batch& batch) const
    {
        const Tensor own =
            m_recipe.useFeatures ? batch.vectors : batch.vectors.narrow(1, 0, m_card.encodingWidth);
        return m_recipe.usePrompt ? torch::cat({own, apart(promptsOf(batch), m_promptCentre)}, 1)
                                  : own;
    }

    /// The same after the tuned layers' vectors, where there are any.
    Tensor withTuned(const Batch& batch, const Tensor& fixed) const
    {
        return m_tuned ? torch::cat({m_tuned->encode(batch.essays, batch.progress), fixed}, 1)
                       : fixed;
    }

    /// Equations 5 to 7: [essays, traits, width]. With a rubric as input, only the trait that
    /// `traits` gives for an essay is meaningful. Dropout is on where there is a generator.
    Tensor embed(Tensor z, const Tensor& traits, const std::optional<at::Generator>& noise) const
    {
        const auto drop = [&](const Tensor& x, double rate) {
            if (!noise || rate == 0)
                return x;
            return x * torch::empty(x.sizes())
                           .bernoulli_(1 - rate, noise)
                           .div_(1 - rate)
                           .to(x.device());
        };
        if (m_recipe.useRubric)
            z = torch::cat({z, m_rubrics.index_select(0, traits)}, 1);
        z = drop(z, m_recipe.inputDropout);
        z = z * trainedLinear(trainedLinear(z, m_gateIn), m_gateOut).sigmoid();
        z = trainedLinear(drop(trainedLinear(z, m_hidden).relu(), m_recipe.dropout), m_out);
        return z.view({z.size(0), -1, m_recipe.embeddingWidth}).expand({-1, m_traits, -1});
    }

    /// [essays, traits, width]
    Tensor embedAll(const Tensor& inputs) const
    {
        if (!m_recipe.useRubric)
            return embed(inputs, {}, std::nullopt);
        std::vector<Tensor> byTrait;
        for (int trait = 0; trait < m_traits; ++trait) {
            const Tensor traits =
                torch::full({inputs.size(0)}, trait, inputs.options().dtype(torch::kLong));
            byTrait.push_back(embed(inputs, traits, std::nullopt).select(1, trait));
        }
        return torch::stack(byTrait, 1);
    }

    /// Equation 2, negated: [queries, levels]. Under our rule a level is also as likely as it is
    /// common.
    Tensor logits(const Tensor& queries, const Classes& classes, int trait) const
    {
        const Tensor distances = (queries.unsqueeze(1) - classes.centres).square().mean(2);
        const Tensor prior = m_recipe.rule == "nearest" ? classes.shares.sign() : classes.shares;
        return prior.log().clamp_min(-1e9) - distances * m_sharpness[trait].exp();
    }

    /// `inputs` has a row for each of the lesson's essays.
    Tensor loss(const Tensor& inputs, const Lesson& lesson) const
    {
        const std::vector<Tensor> byTrait = embed(inputs, tensorOn(inputs.device(), lesson.traits),
                                                  at::detail::createCPUGenerator(lesson.seed))
                                                .unbind(1);
        Tensor sum = torch::zeros({}, inputs.device());
        std::size_t count = 0;
        for (const Episode& episode : lesson.episodes) {
            sum = sum + episodeLoss(byTrait[episode.trait], episode);
            count += episode.queries.size();
        }
        return sum / static_cast<double>(count);
    }

    std::vector<Shard> tunedShards(const Batch& batch, const Tensor& fixed,
                                   const Lesson& lesson) const
    {
        const Tensor rows = tensorOn(fixed.device(), lesson.essays);
        const auto [distinct, places] = torch::_unique(torch::tensor(lesson.essays), true, true);
        std::vector<const EssayInput*> essays;
        for (const std::int64_t index :
             std::span(distinct.const_data_ptr<std::int64_t>(), distinct.numel()))
            essays.push_back(batch.essays[index]);
        const Tensor vectors = m_tuned->encode(essays, batch.progress).requires_grad_();
        Tensor value = loss(torch::cat({vectors.index_select(0, places.to(fixed.device())),
                                        fixed.index_select(0, rows)},
                                       1),
                            lesson);
        std::vector<Shard> shards =
            m_tuned->shards(essays, torch::autograd::grad({value}, {vectors}, {}, true).front());
        shards.emplace_back([=] { return value; });
        return shards;
    }

    /// Summed over the queries: equation 4 for the paper's rule, squared error in levels for ours.
    Tensor episodeLoss(const Tensor& embeddings, const Episode& episode) const
    {
        const torch::Device device = embeddings.device();
        const Classes classes = classesOf(embeddings, episode.support);
        const Tensor queries =
            embeddings.index_select(0, column(episode.queries, &Shot::essay, device));
        const Tensor scores = logits(queries, classes, episode.trait);
        if (m_recipe.rule == "nearest") {
            const Tensor labels = column(episode.queries, &Shot::label, device);
            const Tensor supported = classes.shares.index_select(0, labels).sign();
            return -scores.log_softmax(1).gather(1, labels.unsqueeze(1)).squeeze(1).dot(supported);
        }
        const Tensor errors = scores.softmax(1).mv(classes.positions) -
                              column(episode.queries, &Shot::position, device);
        // Most of an error that a whole prompt shares is its raters' standard, which no essay
        // shows. Chasing it would teach the network to tell topics apart.
        const Tensor members = // [prompts, queries]
            torch::one_hot(column(episode.queries, &Shot::prompt, device)).t().to(torch::kFloat);
        const Tensor shared = members.t().mv(members.mv(errors) / (members.sum(1) + 5));
        return ((errors - 0.9 * shared) * (commonLevels - 1)).square().sum();
    }

    /// Section 4.2: each prototype is the mean of all the training essays at its level.
    void placePrototypes(const Tensor& inputs, const EpisodeSampler& sampler)
    {
        const torch::NoGradGuard noGradients;
        const Tensor embeddings = embedAll(inputs).flatten(1);
        for (int trait = 0; trait < m_traits; ++trait) {
            const Classes classes = classesOf(embeddings, sampler.rated(trait));
            m_centres[trait].flatten(1).copy_(classes.centres);
            m_positions[trait].copy_(classes.positions);
            m_shares[trait].copy_(classes.shares);
        }
    }

    const ModelCard& m_card;
    const Recipe& m_recipe;
    std::int64_t m_traits;
    const Parameters& m_parameters;
    std::optional<TunedLayers> m_tuned;
    Linear m_gateIn, m_gateOut, m_hidden, m_out;
    Tensor m_sharpness;
    Tensor m_promptCentre;
    Tensor m_rubrics;
    Tensor m_centres, m_positions, m_shares;
};

} // namespace

std::unique_ptr<Network> makeMaple(const ModelCard& card, Parameters& parameters,
                                   const Backbone& backbone)
{
    return std::make_unique<Maple>(card, parameters, backbone);
}

} // namespace traitmark
