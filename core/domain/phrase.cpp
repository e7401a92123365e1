#include "core/domain/phrase.h"

namespace traitmark {
namespace {

Phrase::Translator currentTranslator = nullptr;

} // namespace

void Phrase::setTranslator(Translator translator)
{
    currentTranslator = translator;
}

Phrase Phrase::tr(const char* english)
{
    return Phrase(currentTranslator ? currentTranslator(english) : english);
}

std::string Phrase::filled(const std::vector<std::string>& values) const
{
    std::string text;
    for (std::size_t i = 0; i < m_text.size(); ++i) {
        const auto index = static_cast<std::size_t>(m_text[i + 1] - '1');
        if (m_text[i] == '%' && index < values.size()) {
            text += values[index];
            ++i;
        } else {
            text += m_text[i];
        }
    }
    return text;
}

} // namespace traitmark
