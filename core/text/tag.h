#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace traitmark {

/// A part of speech of the Penn Treebank.
// clang-format off
enum class Tag : std::uint8_t {
    Other, NN, NNS, NNP, NNPS, VB, VBP, VBZ, VBD, VBN, VBG, MD, JJ, JJR, JJS, RB, RBR, RBS,
    DT, PDT, PRP, PRPS, EX, WDT, WP, WRB, IN, TO, CC, RP, POS, CD, UH,
    Stop, Comma, Colon, Hyphen, OpenQuote, CloseQuote, OpenBracket, CloseBracket
};

inline constexpr auto tagNames = std::to_array<std::string_view>({
    "", "NN", "NNS", "NNP", "NNPS", "VB", "VBP", "VBZ", "VBD", "VBN", "VBG", "MD", "JJ", "JJR",
    "JJS", "RB", "RBR", "RBS", "DT", "PDT", "PRP", "PRP$", "EX", "WDT", "WP", "WRB", "IN", "TO",
    "CC", "RP", "POS", "CD", "UH", ".", ",", ":", "HYPH", "``", "''", "-LRB-", "-RRB-"});
// clang-format on

/// A set of tags, a bit each.
using TagSet = std::uint64_t;

template <typename... Tags>
constexpr TagSet tagSet(Tags... tags)
{
    return ((TagSet{1} << static_cast<int>(tags)) | ...);
}

inline constexpr TagSet commonNouns = tagSet(Tag::NN, Tag::NNS);
inline constexpr TagSet properNouns = tagSet(Tag::NNP, Tag::NNPS);
inline constexpr TagSet nouns = commonNouns | properNouns;
inline constexpr TagSet finiteVerbs = tagSet(Tag::VBP, Tag::VBZ, Tag::VBD, Tag::MD);
inline constexpr TagSet verbs = finiteVerbs | tagSet(Tag::VB, Tag::VBN, Tag::VBG);
inline constexpr TagSet adjectives = tagSet(Tag::JJ, Tag::JJR, Tag::JJS);
inline constexpr TagSet adverbs = tagSet(Tag::RB, Tag::RBR, Tag::RBS);
inline constexpr TagSet questionWords = tagSet(Tag::WDT, Tag::WP, Tag::WRB);

} // namespace traitmark
