#pragma once

#include "core/methods/network.h"
#include "core/methods/trained_encoder.h"

namespace traitmark {

/// MLPAS's encoder, which tokens before the essay tell what it is to judge.
class InstructedEncoder {
public:
    /// An essay, and what its instruction is made of.
    struct Item {
        const EssayInput* essay = nullptr;
        /// Among the model's prompts; none for one that it has not learned.
        std::optional<std::size_t> prompt;
        /// The frozen encoder's vector to use in place of the one that was learned, if any.
        const std::vector<float>* wording = nullptr;
    };

    /// It keeps a reference to the card.
    InstructedEncoder(const ModelCard& card, Parameters& parameters, const Backbone& backbone);

    const TrainedEncoder& trained() const { return m_trained; }
    std::int64_t width() const { return m_trained.encoder().config().width; }

    /// Takes the size of the backbone's own tokens from some, before training.
    void measureTokens(const EssayInput& essay);
    /// Keeps the frozen encoder's vector of a prompt, to score with.
    void learnPrompt(std::size_t prompt, const std::vector<float>& encoding);
    void finish() { m_trained.finish(); }

    /// The outputs at the trait tokens (equation 8): [essays, traits, width].
    torch::Tensor embed(std::span<const Item> items, double dropout, std::uint32_t seed) const;
    /// The same for any number of essays, without gradients.
    torch::Tensor embedAll(std::span<const Item> items, const Progress& progress) const;

private:
    torch::Tensor instructions(std::span<const Item> items) const;

    const ModelCard& m_card;
    const Recipe& m_recipe;
    std::int64_t m_traits;
    TrainedEncoder m_trained;
    torch::Tensor m_promptVectors, m_tokenSize, m_promptTokens, m_traitTokens;
};

} // namespace traitmark
