#include "core/text/vocabulary.h"

#include <array>
#include <cstdint>
#include <fstream>
#include <nlohmann/json.hpp>
#include <queue>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace traitmark {
namespace {

enum class Kind { Letter, Number, Space, Other };

/// The kind of the character at `at`, which is moved past it.
Kind takeCharacter(std::string_view text, std::size_t& at)
{
    UChar32 character = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro.
    U8_NEXT_OR_FFFD(text.data(), at, text.size(), character);
    const auto category = U_GET_GC_MASK(character);
    if (category & U_GC_L_MASK)
        return Kind::Letter;
    if (category & U_GC_N_MASK)
        return Kind::Number;
    return u_isUWhiteSpace(character) ? Kind::Space : Kind::Other;
}

/// The length of the first word by GPT-2's rule: a contraction, or a run of one kind of character
/// with the space before it.
std::size_t wordLength(std::string_view text)
{
    if (text[0] == '\'') {
        for (const std::string_view ending : {"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"}) {
            if (text.starts_with(ending))
                return ending.size();
        }
    }
    std::size_t end = 0;
    Kind kind = takeCharacter(text, end);
    if (std::size_t next = end; text[0] == ' ' && next < text.size())
        kind = takeCharacter(text, next);

    std::size_t last = 0;
    for (std::size_t next = end; end < text.size() && takeCharacter(text, next) == kind;)
        last = std::exchange(end, next);
    // The last of several spaces goes with what follows.
    return kind == Kind::Space && end < text.size() && last > 0 ? last : end;
}

/// How vocab.json spells each byte: printable ones as themselves, the rest from U+0100 on.
std::array<std::string, 256> byteSpellings()
{
    std::array<std::string, 256> spellings;
    int spare = 0x100;
    for (int byte = 0; byte < 256; ++byte) {
        const bool printable = (byte > 0x20 && byte < 0x7f) || (byte > 0xa0 && byte != 0xad);
        const int code = printable ? byte : spare++;
        if (code < 0x80)
            spellings[byte] = {static_cast<char>(code)};
        else
            spellings[byte] = {static_cast<char>(0xc0 | code >> 6),
                               static_cast<char>(0x80 | (code & 0x3f))};
    }
    return spellings;
}

TokenIds readIds(const std::filesystem::path& file)
{
    using Json = nlohmann::json;
    TokenIds ids(1 << 16);
    std::string token;
    // Keeping no member of the object spares the parser a tree of 50,000 of them.
    const auto collect = [&](int, Json::parse_event_t event, Json& value) {
        if (event == Json::parse_event_t::key)
            token = value.get<std::string>();
        else if (value.is_number_unsigned())
            ids.emplace(token, value.get<int>());
        return event == Json::parse_event_t::object_start ||
               event == Json::parse_event_t::object_end;
    };
    if (Json::parse(std::ifstream(file), collect, false).is_discarded())
        throw damagedVocabulary(file, "it is missing or is not JSON");
    return ids;
}

class BytePairs : public Vocabulary {
public:
    explicit BytePairs(const std::filesystem::path& folder)
    {
        const auto idFile = folder / "vocab.json";
        const TokenIds ids = readIds(idFile);
        prefix = {requiredId(ids, "<s>", idFile)};
        suffix = {requiredId(ids, "</s>", idFile)};
        const auto spellings = byteSpellings();
        for (std::size_t byte = 0; byte < spellings.size(); ++byte)
            m_bytes[byte] = requiredId(ids, spellings[byte], idFile);

        const auto mergeFile = folder / "merges.txt";
        m_merges.reserve(ids.size());
        for (const std::string& line : vocabularyLines(mergeFile)) {
            if (line.empty() || line.starts_with("#version"))
                continue;
            const std::size_t space = line.find(' ');
            if (space == std::string::npos)
                throw damagedVocabulary(mergeFile, "\"" + line + "\" is not a pair");
            const std::string left = line.substr(0, space);
            const std::string right = line.substr(space + 1);
            m_merges.emplace(
                keyOf(requiredId(ids, left, idFile), requiredId(ids, right, idFile)),
                Merge{static_cast<int>(m_merges.size()), requiredId(ids, left + right, idFile)});
        }
        if (m_merges.empty())
            throw damagedVocabulary(mergeFile, "it is empty");
    }

    std::vector<int> encode(std::string_view text) const override
    {
        std::vector<int> ids;
        Work work;
        while (!text.empty()) {
            const std::size_t length = wordLength(text);
            merge(text.substr(0, length), work);
            for (int at = 0; at < std::ssize(work.symbols); at = work.symbols[at].next)
                ids.push_back(work.symbols[at].id);
            text.remove_prefix(length);
        }
        return ids;
    }

private:
    struct Merge {
        int rank;
        int id;
    };
    /// A link of a word's list of tokens. One that was merged away has the id -1.
    struct Symbol {
        int id;
        int previous;
        int next;
    };
    struct Work {
        std::vector<Symbol> symbols;
        /// The rank and place of each merge on offer, the earliest learned first.
        std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>>
            offers;
    };

    static std::uint64_t keyOf(std::uint32_t left, std::uint32_t right)
    {
        return std::uint64_t{left} << 32 | right;
    }

    const Merge* mergeAt(const std::vector<Symbol>& symbols, int at) const
    {
        if (at < 0 || symbols[at].next >= std::ssize(symbols))
            return nullptr;
        const auto found = m_merges.find(keyOf(symbols[at].id, symbols[symbols[at].next].id));
        return found == m_merges.end() ? nullptr : &found->second;
    }

    /// The heap keeps a key held down for a page from taking quadratic time.
    void merge(std::string_view word, Work& work) const
    {
        auto& [symbols, offers] = work;
        const auto offer = [&](int at) {
            if (const Merge* found = mergeAt(symbols, at))
                offers.emplace(found->rank, at);
        };
        symbols.clear();
        for (int at = 0; at < std::ssize(word); ++at) {
            symbols.push_back({m_bytes[static_cast<unsigned char>(word[at])], at - 1, at + 1});
            offer(at - 1);
        }
        while (!offers.empty()) {
            const auto [rank, at] = offers.top();
            offers.pop();
            const Merge* found = mergeAt(symbols, at);
            if (!found || found->rank != rank)
                continue;
            Symbol& left = symbols[at];
            Symbol& right = symbols[left.next];
            left.id = found->id;
            left.next = right.next;
            right.id = -1;
            if (left.next < std::ssize(symbols))
                symbols[left.next].previous = at;
            offer(left.previous);
            offer(at);
        }
    }

    std::array<int, 256> m_bytes{};
    std::unordered_map<std::uint64_t, Merge> m_merges;
};

} // namespace

std::shared_ptr<Vocabulary> loadBytePairs(const std::filesystem::path& folder)
{
    return std::make_shared<BytePairs>(folder);
}

} // namespace traitmark
