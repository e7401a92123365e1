// MLPAS: one tuned encoder for many prompts and traits, steered by tokens put before the essay.

#include "core/domain/parallel.h"
#include "core/encoder/encoder.h"
#include "core/methods/common_scale.h"
#include "core/methods/network.h"

#include <set>

namespace traitmark {
namespace {

using torch::Tensor;

/// Scores are scaled to this range for the loss.
constexpr double scoreRange = 10;

struct Item {
    const EssayInput* essay;
    /// Among the model's prompts.
    std::int64_t prompt;
};

class Mlpas : public Network {
public:
    Mlpas(const ModelCard& card, Parameters& parameters, const Backbone& backbone)
        : m_card(card), m_recipe(card.recipe), m_traits(std::ssize(card.traits)),
          m_encoder(backbone.folder, m_recipe.layers, parameters.device())
    {
        const std::int64_t width = m_encoder.config().width;
        const std::int64_t hidden = m_recipe.hiddenWidth;
        const std::int64_t prompts = std::ssize(card.prompts);
        for (int index = 0; const Tensor& tensor : m_encoder.unfreeze(0))
            parameters.trained("encoder." + std::to_string(index++), tensor);
        m_promptVectors = parameters.measured("prompt_vectors", {prompts, width});
        m_tokenSize = parameters.measured("token_size", {});
        m_promptTokens = parameters.trained("prompt_tokens", {prompts, width}, 1);
        m_traitTokens = parameters.trained("trait_tokens", {m_traits + 1, width}, 1);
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
        if (parameters.loaded())
            m_packed = m_encoder.pack(backbone.precision);
    }

    Course course(const Dataset& dataset, const Selection& selection, const Batch& batch) override
    {
        for (const Prompt* prompt : std::set(batch.prompts.begin(), batch.prompts.end())) {
            const Tensor vector = rowOf(prompt->encoding)[0];
            m_promptVectors[indexOf(*prompt)].copy_(vector / vector.square().mean().sqrt());
        }
        // The new tokens are learned at unit size, and used at the size of the backbone's own.
        const Tokens words =
            batch.essays.front()->tokens.windows(m_encoder.config().window).front();
        m_tokenSize.copy_(m_encoder.embed(*operators(0, 0), {&words, 1}).rows.std());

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

    Outputs predict(const Batch& batch) const override
    {
        std::vector<Tensor> positions(batch.essays.size());
        std::vector<Tensor> embeddings(batch.essays.size());
        std::vector<Tensor> unprojected(batch.essays.size());
        parallelFor(batch.essays.size(), [&](std::size_t i) {
            const torch::NoGradGuard noGradients;
            const Item item{batch.essays[i], indexOf(*batch.prompts[i])};
            const auto own = m_packed ? nullptr : operators(0, 0);
            const Tensor h = embed(m_packed ? *m_packed : *own, {item});
            const Tensor z = project(h, {item});
            const std::vector<float> shares = valuesOf(score(z) / scoreRange);
            std::vector<float> common(m_traits, NAN);
            for (const auto& [trait, levels] : m_card.prompts[item.prompt].levels) {
                const Scale scale = *Scale::ofPoints(levels);
                common[trait] = toCommon(scale, scale.valueAt(shares[trait]));
            }
            positions[i] = torch::tensor(common);
            embeddings[i] = z.flatten();
            unprojected[i] = h.flatten();
        });
        return {torch::stack(positions), torch::stack(embeddings), torch::stack(unprojected)};
    }

private:
    std::unique_ptr<Operators> operators(double dropout, std::uint32_t seed) const
    {
        const bool cpu = m_tokenSize.is_cpu();
        return trainingOperators(cpu ? Processor::current().forTraining() : Precision::Bf16,
                                 dropout, seed);
    }

    std::int64_t indexOf(const Prompt& prompt) const
    {
        const auto found = std::ranges::find(m_card.prompts, prompt.digest, &LearnedPrompt::digest);
        if (found == m_card.prompts.end())
            throw std::runtime_error(
                "The model " + m_card.name +
                " scores only the prompts that it was trained on, "
                "and knows them by their text. Give one of those, or choose another model.");
        return found - m_card.prompts.begin();
    }

    /// [prompt embedding, prompt-id token, trait tokens], as far as the recipe has them.
    Tensor instruction(std::int64_t prompt) const
    {
        std::vector<Tensor> rows;
        if (m_recipe.usePrompt)
            rows.push_back(m_promptVectors[prompt]);
        if (m_recipe.usePromptToken)
            rows.push_back(m_promptTokens[prompt]);
        for (int place = 0; m_recipe.useTraitTokens && place < m_traits; ++place) {
            const int trait = m_recipe.reverseTraits ? m_traits - 1 - place : place;
            // The last token is NA, for a trait that the prompt lacks.
            rows.push_back(
                m_traitTokens[m_card.prompts[prompt].levels.contains(trait) ? trait : m_traits]);
        }
        return (rows.empty() ? m_traitTokens.narrow(0, 0, 0) : torch::stack(rows)) * m_tokenSize;
    }

    /// The trait embeddings after the prompt's projection (equations 8 and 9):
    /// [essays, traits, width]. Each window repeats the instruction, and counts by its length.
    Tensor embed(Operators& operators, const std::vector<Item>& items) const
    {
        std::vector<Tokens> windows;
        std::vector<Tensor> instructions;
        std::vector<std::size_t> owners;
        for (std::size_t i = 0; i < items.size(); ++i) {
            const Tensor rows = instruction(items[i].prompt);
            EssayTokens tokens = items[i].essay->tokens;
            tokens.prefix.insert(tokens.prefix.begin(), rows.size(0), 0);
            for (Tokens& window : tokens.windows(m_encoder.config().window)) {
                windows.push_back(std::move(window));
                instructions.push_back(rows);
                owners.push_back(i);
            }
        }
        const std::vector<Tensor> outputs = encode(operators, windows, instructions);
        std::vector<Tensor> sums(items.size(), torch::zeros({}, m_tokenSize.device()));
        std::vector<double> lengths(items.size());
        for (std::size_t w = 0; w < windows.size(); ++w) {
            sums[owners[w]] = sums[owners[w]] + outputs[w] * std::ssize(windows[w]);
            lengths[owners[w]] += windows[w].size();
        }
        for (std::size_t i = 0; i < items.size(); ++i)
            sums[i] = sums[i] / lengths[i];
        return torch::stack(sums);
    }

    Tensor project(const Tensor& h, const std::vector<Item>& items) const
    {
        std::vector<Tensor> rows = h.unbind();
        for (std::size_t i = 0; m_recipe.useProjection && i < items.size(); ++i)
            rows[i] = trainedLinear(rows[i], m_projections[items[i].prompt]);
        return torch::stack(rows);
    }

    /// For each window [traits, width]: the outputs at the trait tokens, or without those the
    /// mean of all.
    std::vector<Tensor> encode(Operators& operators, const std::vector<Tokens>& windows,
                               const std::vector<Tensor>& instructions) const
    {
        Hidden hidden = m_encoder.embed(operators, windows);
        const torch::Device device = hidden.rows.device();
        const Tensor lengths = torch::tensor(hidden.lengths).to(device);
        const std::int64_t size = instructions.front().size(0);
        const Tensor places =
            (lengths.cumsum(0) - lengths).unsqueeze(1) + torch::arange(size, device);
        hidden.rows = hidden.rows.index_copy(0, places.flatten(), torch::cat(instructions));

        const std::int64_t last = m_encoder.config().layers - 1;
        for (std::int64_t index = 0; index < last; ++index)
            hidden = m_encoder.layer(operators, std::move(hidden), index);
        if (m_recipe.useTraitTokens) {
            const Tensor read = places.narrow(1, size - m_traits, m_traits);
            hidden = m_encoder.layer(operators, std::move(hidden), last,
                                     (m_recipe.reverseTraits ? read.flip(1) : read).flatten());
            return m_encoder.output(operators, hidden).split(m_traits);
        }
        hidden = m_encoder.layer(operators, std::move(hidden), last);
        std::vector<Tensor> means = m_encoder.output(operators, hidden)
                                        .narrow(0, 0, lengths.sum().item<std::int64_t>())
                                        .split_with_sizes(hidden.lengths);
        for (Tensor& rows : means)
            rows = rows.mean(0).expand({m_traits, -1});
        return means;
    }

    /// Each trait's own MLP (equation 10): [essays, traits], from 0 to scoreRange.
    Tensor score(const Tensor& z) const
    {
        const Tensor hidden = torch::baddbmm(m_hidden.bias, z.transpose(0, 1), m_hidden.weight);
        return (torch::baddbmm(m_out.bias, hidden.relu(), m_out.weight).squeeze(2).t() + 0.5) *
               scoreRange;
    }

    std::vector<Shard> shards(const Dataset& dataset, std::span<const std::size_t> batch,
                              std::mt19937 random) const
    {
        std::vector<std::size_t> sizes;
        for (const std::size_t index : batch)
            sizes.push_back(dataset.essays[index].input.tokens.body.size() + m_traits);
        std::vector<Shard> result;
        for (Selection& hand : dealToThreads(sizes)) {
            std::ranges::transform(hand, hand.begin(), [&](auto place) { return batch[place]; });
            result.emplace_back([this, &dataset, hand, seed = random(), count = batch.size()] {
                return loss(dataset, hand, seed) / static_cast<double>(count);
            });
        }
        return result;
    }

    /// Squared error, averaged over the traits that an essay has and summed over the essays.
    Tensor loss(const Dataset& dataset, const Selection& essays, std::uint32_t seed) const
    {
        std::vector<Item> items;
        std::vector<float> targets(essays.size() * m_traits);
        std::vector<float> weights(targets.size());
        for (const std::size_t index : essays) {
            const RatedEssay& essay = dataset.essays[index];
            const Prompt& prompt = dataset.prompts[essay.prompt];
            for (const auto& [trait, rating] : essay.ratings) {
                const std::size_t at = items.size() * m_traits + trait;
                targets[at] = prompt.scales.at(trait).position(rating) * scoreRange;
                weights[at] = 1.0F / essay.ratings.size();
            }
            items.push_back({&essay.input, indexOf(prompt)});
        }
        const Tensor scores =
            score(project(embed(*operators(m_recipe.dropout, seed), items), items)).flatten();
        const Tensor errors = scores - torch::tensor(targets).to(scores.device());
        return errors.square().dot(torch::tensor(weights).to(scores.device()));
    }

    const ModelCard& m_card;
    const Recipe& m_recipe;
    std::int64_t m_traits;
    Encoder m_encoder;
    /// Of a model that was loaded, and so will not be trained.
    std::unique_ptr<Operators> m_packed;
    Tensor m_promptVectors, m_tokenSize, m_promptTokens, m_traitTokens;
    std::vector<Linear> m_projections;
    Linear m_hidden, m_out;
};

} // namespace

std::unique_ptr<Network> makeMlpas(const ModelCard& card, Parameters& parameters,
                                   const Backbone& backbone)
{
    return std::make_unique<Mlpas>(card, parameters, backbone);
}

} // namespace traitmark
