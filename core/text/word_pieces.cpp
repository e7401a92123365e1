#include "core/text/vocabulary.h"

#include <fstream>
#include <nlohmann/json.hpp>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

namespace traitmark {
namespace {

/// BERT gives up on longer words.
constexpr int longestWord = 100;

bool isDropped(UChar32 c)
{
    const bool control = U_GET_GC_MASK(c) & (U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK);
    return c == 0xfffd || (control && c != '\t' && c != '\n' && c != '\r');
}

/// Punctuation and Chinese characters are each a word.
bool standsAlone(UChar32 c)
{
    if (c < 0x80)
        return !u_isalnum(c);
    return u_ispunct(c) || (c >= 0x3400 && c <= 0x4dbf) || (c >= 0x4e00 && c <= 0x9fff) ||
           (c >= 0xf900 && c <= 0xfaff) || (c >= 0x20000 && c <= 0x2a6df) ||
           (c >= 0x2a700 && c <= 0x2ceaf) || (c >= 0x2f800 && c <= 0x2fa1f);
}

class WordPieces : public Vocabulary {
public:
    explicit WordPieces(const std::filesystem::path& folder)
    {
        const auto file = folder / "vocab.txt";
        std::vector<std::string> tokens = vocabularyLines(file);
        m_ids.reserve(tokens.size());
        for (int id = 0; std::string& token : tokens)
            m_ids[std::move(token)] = id++;
        prefix = {requiredId(m_ids, "[CLS]", file)};
        suffix = {requiredId(m_ids, "[SEP]", file)};
        m_unknown = requiredId(m_ids, "[UNK]", file);

        const auto settingsFile = folder / "tokenizer_config.json";
        if (!exists(settingsFile))
            return;
        auto settings = nlohmann::json::parse(std::ifstream(settingsFile), nullptr, false);
        if (!settings.is_object())
            throw damagedVocabulary(settingsFile, "it is not JSON");
        const auto flag = [&](const char* name, bool otherwise) {
            return settings[name].is_boolean() ? settings[name].get<bool>() : otherwise;
        };
        m_lowers = flag("do_lower_case", true);
        m_stripsAccents = flag("strip_accents", m_lowers);
    }

    std::vector<int> encode(std::string_view text) const override
    {
        auto characters = icu::UnicodeString::fromUTF8(text);
        if (m_stripsAccents) {
            UErrorCode status = U_ZERO_ERROR;
            characters = icu::Normalizer2::getNFDInstance(status)->normalize(characters, status);
        }
        std::vector<int> ids;
        icu::UnicodeString word;
        const auto finishWord = [&] {
            appendPieces(word, ids);
            word.remove();
        };
        for (int at = 0; at < characters.length(); at = characters.moveIndex32(at, 1)) {
            const UChar32 c = characters.char32At(at);
            if (isDropped(c) || (m_stripsAccents && u_charType(c) == U_NON_SPACING_MARK))
                continue;
            if (u_isUWhiteSpace(c)) {
                finishWord();
            } else if (standsAlone(c)) {
                finishWord();
                word.append(c);
                finishWord();
            } else {
                word.append(m_lowers ? u_tolower(c) : c);
            }
        }
        finishWord();
        return ids;
    }

private:
    /// Takes the longest known piece again and again; a word with an unknown part is all unknown.
    void appendPieces(const icu::UnicodeString& word, std::vector<int>& ids) const
    {
        if (word.countChar32() > longestWord) {
            ids.push_back(m_unknown);
            return;
        }
        std::string bytes;
        word.toUTF8String(bytes);
        const std::size_t before = ids.size();
        for (std::size_t start = 0; start < bytes.size();) {
            const std::size_t lead = start > 0 ? 2 : 0;
            std::string piece = std::string(lead, '#') + bytes.substr(start);
            while (piece.size() > lead && !m_ids.contains(piece))
                piece.pop_back();
            if (piece.size() == lead) {
                ids.resize(before);
                ids.push_back(m_unknown);
                return;
            }
            ids.push_back(m_ids.at(piece));
            start += piece.size() - lead;
        }
    }

    TokenIds m_ids;
    int m_unknown = 0;
    bool m_lowers = true;
    bool m_stripsAccents = true;
};

} // namespace

std::shared_ptr<Vocabulary> loadWordPieces(const std::filesystem::path& folder)
{
    return std::make_shared<WordPieces>(folder);
}

} // namespace traitmark
