#include "core/encoder/essay_encoder.h"

#include "core/domain/phrase.h"
#include "core/encoder/encoder.h"

namespace traitmark {

std::vector<Tokens> EssayTokens::windows(std::int64_t size) const
{
    const std::int64_t room = size - std::ssize(prefix) - std::ssize(suffix);
    if (room < 1)
        throw std::runtime_error(
            Phrase::tr("The special tokens leave no room in the encoder's window."));
    const std::int64_t length = std::ssize(body);
    const std::int64_t count = std::max<std::int64_t>(1, roundUp(length, room) / room);
    std::vector<Tokens> result(count, prefix);
    for (std::int64_t i = 0; Tokens& window : result) {
        window.insert(window.end(), body.begin() + length * i / count,
                      body.begin() + length * (i + 1) / count);
        window.append_range(suffix);
        ++i;
    }
    return result;
}

struct EssayEncoder::Parts {
    Encoder encoder;
    std::int64_t pooled;
    std::unique_ptr<Operators> operators;
};

EssayEncoder::EssayEncoder(const std::filesystem::path& folder, std::int64_t layers,
                           std::int64_t pooled, Precision precision)
    : m_parts(std::make_unique<Parts>(Encoder(folder, layers), pooled))
{
    m_parts->pooled = std::clamp<std::int64_t>(pooled, 1, m_parts->encoder.config().layers);
    m_parts->operators = m_parts->encoder.pack(precision);
}

EssayEncoder::~EssayEncoder() = default;

std::int64_t EssayEncoder::width() const
{
    return m_parts->encoder.config().width;
}

std::vector<float> EssayEncoder::encode(const EssayTokens& essay) const
{
    const auto& [encoder, pooled, operators] = *m_parts;
    const std::int64_t layers = encoder.config().layers;
    const c10::InferenceMode inference;
    torch::Tensor sum = at::zeros({width()}, torch::kFloat);
    std::int64_t tokens = 0;
    for (const Tokens& window : essay.windows(encoder.config().window)) {
        Hidden hidden = encoder.embed(*operators, {&window, 1});
        for (std::int64_t index = 0; index < layers; ++index) {
            hidden = encoder.layer(*operators, std::move(hidden), index);
            if (index >= layers - pooled)
                sum += encoder.output(*operators, hidden).sum(0);
        }
        tokens += std::ssize(window);
    }
    sum /= tokens * pooled;
    if (!sum.isfinite().all().item<bool>())
        throw std::runtime_error(
            Phrase::tr("The backbone's weights are damaged: its output is not a number."));
    return {sum.const_data_ptr<float>(), sum.const_data_ptr<float>() + width()};
}

} // namespace traitmark
