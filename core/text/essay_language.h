#pragma once

#include <QStringView>
#include <cstdint>
#include <string_view>

namespace traitmark {

/// A language in which essays can be scored.
enum class EssayLanguage : std::uint8_t { English, Arabic };

/// Arabic for a text that is mostly in Arabic letters, and otherwise English, whatever it may
/// really be: screening settles that.
EssayLanguage languageOf(QStringView text);

/// The language that a recipe names.
constexpr EssayLanguage languageCoded(std::string_view code)
{
    return code == "ar" ? EssayLanguage::Arabic : EssayLanguage::English;
}

} // namespace traitmark
