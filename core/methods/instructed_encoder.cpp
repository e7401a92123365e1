#include "core/methods/instructed_encoder.h"

namespace traitmark {
namespace {

using torch::Tensor;

Tensor unitSized(const std::vector<float>& encoding)
{
    const Tensor vector = rowOf(encoding)[0];
    return vector / vector.square().mean().sqrt();
}

} // namespace

InstructedEncoder::InstructedEncoder(const ModelCard& card, Parameters& parameters,
                                     const Backbone& backbone)
    : m_card(card), m_recipe(card.recipe), m_traits(std::ssize(card.traits)),
      m_trained(backbone, m_recipe.layers, 0, parameters),
      m_promptVectors(parameters.measured("prompt_vectors", {std::ssize(card.prompts), width()})),
      m_tokenSize(parameters.measured("token_size", {})),
      m_promptTokens(parameters.trained("prompt_tokens", m_promptVectors.sizes(), 1)),
      m_traitTokens(parameters.trained("trait_tokens", {m_traits + 1, width()}, 1))
{
}

// The new tokens are learned at unit size, and used at the size of the backbone's own.
void InstructedEncoder::measureTokens(const EssayInput& essay)
{
    const Encoder& encoder = m_trained.encoder();
    const Tokens words = essay.tokens.windows(encoder.config().window).front();
    m_tokenSize.copy_(encoder.embed(*m_trained.operators(), {&words, 1}).rows.std());
}

void InstructedEncoder::learnPrompt(std::size_t prompt, const std::vector<float>& encoding)
{
    m_promptVectors[static_cast<std::int64_t>(prompt)].copy_(unitSized(encoding));
}

/// [essays, prompt embedding + prompt-id token + trait tokens, width], as far as the recipe has
/// them. A model for unseen prompts has no id token and no NA, since it will not know them.
Tensor InstructedEncoder::instructions(std::span<const Item> items) const
{
    const torch::Device device = m_tokenSize.device();
    const bool anonymous = m_recipe.unseenPrompts;
    std::vector<Tensor> vectors;
    std::vector<std::int64_t> tokens; // Among the trait tokens, NA, and then the prompts' own.
    for (const Item& item : items) {
        const auto prompt = static_cast<std::int64_t>(item.prompt.value_or(0));
        if (m_recipe.usePrompt)
            vectors.push_back(item.wording ? unitSized(*item.wording).to(device, true)
                                           : m_promptVectors[prompt]);
        if (m_recipe.usePromptToken && !anonymous)
            tokens.push_back(m_traits + 1 + prompt);
        for (int place = 0; m_recipe.useTraitTokens && place < m_traits; ++place) {
            const int trait = m_recipe.reverseTraits ? m_traits - 1 - place : place;
            tokens.push_back(anonymous || m_card.prompts[prompt].levels.contains(trait) ? trait
                                                                                        : m_traits);
        }
    }
    Tensor rows = torch::cat({m_traitTokens, m_promptTokens})
                      .index_select(0, tensorOn(device, tokens))
                      .view({std::ssize(items), std::ssize(tokens) / std::ssize(items), width()});
    if (m_recipe.usePrompt)
        rows = torch::cat({torch::stack(vectors).unsqueeze(1), rows}, 1);
    return rows * m_tokenSize;
}

// Each window repeats the instruction. Without trait tokens, every trait reads the mean output.
Tensor InstructedEncoder::embed(std::span<const Item> items, double dropout,
                                std::uint32_t seed) const
{
    const Encoder& encoder = m_trained.encoder();
    const torch::Device device = m_tokenSize.device();
    const std::shared_ptr<Operators> operators = m_trained.operators(dropout, seed);
    const Tensor rows = instructions(items);
    const std::int64_t size = rows.size(1);
    const auto essays =
        items | std::views::transform(&Item::essay) | std::ranges::to<std::vector>();
    const Windows windows(essays, encoder.config().window, size);

    const Tensor lengths = tensorOn(device, windows.lengths);
    const Tensor places = (lengths.cumsum(0) - lengths).unsqueeze(1) + torch::arange(size, device);
    Hidden hidden = encoder.embed(*operators, windows.tokens);
    hidden.rows = hidden.rows.index_copy(
        0, places.flatten(), rows.index_select(0, tensorOn(device, windows.owners)).flatten(0, 1));

    const std::int64_t last = encoder.config().layers - 1;
    for (std::int64_t index = 0; index < last; ++index)
        hidden = encoder.layer(*operators, std::move(hidden), index);
    if (!m_recipe.useTraitTokens) {
        hidden = encoder.layer(*operators, std::move(hidden), last);
        const Tensor means = windows.meanOfEach(encoder.output(*operators, hidden));
        return windows.perEssay(means).unsqueeze(1).expand({-1, m_traits, -1});
    }
    const Tensor read = places.narrow(1, size - m_traits, m_traits);
    hidden = encoder.layer(*operators, std::move(hidden), last,
                           (m_recipe.reverseTraits ? read.flip(1) : read).flatten());
    return windows.perEssay(encoder.output(*operators, hidden).view({-1, m_traits, width()}));
}

Tensor InstructedEncoder::embedAll(std::span<const Item> items, const Progress& progress) const
{
    return m_trained.readAll(items.size(), progress, [&](std::size_t first, std::size_t count) {
        return embed(items.subspan(first, count), 0, 0);
    });
}

} // namespace traitmark
