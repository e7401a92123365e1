#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <vector>

namespace traitmark {

/// A Bloom filter of texts' hashes, from which no text can be got back.
struct TextFilter {
    static constexpr std::uint64_t probes = 20;
    static constexpr std::size_t bytesPerText = 4;

    /// Never empty.
    std::vector<std::uint8_t> bytes;

    auto bitsOf(std::uint64_t digest) const
    {
        return std::views::iota(std::uint64_t{0}, probes) |
               std::views::transform([=, this](std::uint64_t probe) {
                   const std::uint64_t mixed = (digest + probe) * 0x9E3779B97F4A7C15U;
                   return ((mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U >> 16) % (bytes.size() * 8);
               });
    }

    void add(std::uint64_t digest)
    {
        for (const std::uint64_t bit : bitsOf(digest))
            bytes[bit / 8] |= 1U << bit % 8;
    }

    bool contains(std::uint64_t digest) const
    {
        return std::ranges::all_of(
            bitsOf(digest), [&](std::uint64_t bit) { return bytes[bit / 8] >> bit % 8 & 1; });
    }
};

} // namespace traitmark
