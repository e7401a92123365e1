#pragma once

#include <cstdint>
#include <string_view>

namespace traitmark {

/// FNV-1a. Model files hold these hashes, so they must be the same on every machine.
constexpr std::uint64_t hashOf(std::string_view bytes)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

/// The hash of one thing followed by another.
constexpr std::uint64_t joined(std::uint64_t first, std::uint64_t second)
{
    const std::uint64_t mixed = ((first + 1) * 0x9e3779b97f4a7c15 ^ second) * 0xbf58476d1ce4e5b9;
    return mixed ^ mixed >> 31;
}

/// A hash in half the room.
constexpr std::uint32_t shortened(std::uint64_t hash)
{
    return static_cast<std::uint32_t>(hash ^ hash >> 32);
}

} // namespace traitmark
