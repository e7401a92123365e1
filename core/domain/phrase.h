#pragma once

#include <format>
#include <string>
#include <vector>

namespace traitmark {

/// A sentence for the user from code that has no Qt. Qt Linguist reads Phrase::tr() like any tr().
class Phrase {
public:
    /// Set it before any other thread starts. Without one, phrases stay English.
    using Translator = std::string (*)(const char* english);
    static void setTranslator(Translator translator);

    static Phrase tr(const char* english);

    /// The sentence with these in the place of %1 to %9.
    template <typename... Values>
    std::string arg(const Values&... values) const
    {
        return filled({std::format("{}", values)...});
    }
    operator std::string() const { return m_text; }

private:
    explicit Phrase(std::string text) : m_text(std::move(text)) {}
    std::string filled(const std::vector<std::string>& values) const;

    std::string m_text;
};

} // namespace traitmark
