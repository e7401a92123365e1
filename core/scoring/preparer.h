#pragma once

#include "core/domain/assignment.h"
#include "core/methods/model.h"
#include "core/review/screening.h"
#include "core/scoring/model_info.h"
#include "core/scoring/reading.h"
#include "core/text/tokenizer.h"

namespace traitmark {

/// An essay made ready for a method.
struct PreparedEssay {
    /// Without the prediction yet.
    Reading reading;
    /// None where a flag withholds the score.
    std::optional<EssayInput> input;
    /// For the flags that compare classmates, and without its text.
    Screening screening;
};

/// The way from text to a method's input, which training and scoring share: screening, tokens,
/// features and the frozen encoder. Threads may share it.
class Preparer {
public:
    /// Finds or downloads the card's backbone. Throws BackboneUnavailable where it cannot be had.
    Preparer(ModelCard card, const Progress& progress);

    /// The card that it was given, with the backbone's checksums and this program's versions.
    const ModelCard& card() const { return m_card; }
    const Backbone& backbone() const { return m_backbone; }
    EssayLanguage language() const { return languageCoded(m_card.recipe.language); }

    PreparedEssay prepare(const QString& essayText, const Assignment& assignment) const;
    /// An assignment's prompt, with no scales.
    Prompt prepare(const Assignment& assignment) const;
    /// The frozen encoder's vector of a prompt or a rubric.
    std::vector<float> encode(const QString& text) const;

private:
    EssayTokens tokensOf(const QString& flat) const;
    std::vector<float> encode(const EssayTokens& tokens, const QString& essayText) const;

    ModelCard m_card;
    Backbone m_backbone;
    std::optional<Tokenizer> m_tokenizer;
    std::unique_ptr<EssayEncoder> m_encoder;
    /// All that an encoding depends on but its tokens.
    QByteArray m_cacheKey;
};

/// The encoder's arithmetic: TRAITMARK_PRECISION, or the fastest that the processor has.
Precision scoringPrecision();

/// Completes the readings of one prompt's essays with a model's predictions, and uses up their
/// inputs.
void predict(const Model& model, const Prompt& prompt, std::span<PreparedEssay> essays);

/// The EssayInput::digest of an Essay::text. It is of the whole prose, so that a text is known
/// again whatever prompt it comes with.
std::uint64_t trainingDigestOf(const QString& essayText);

ModelInfo infoOf(const ModelCard& card);

} // namespace traitmark
