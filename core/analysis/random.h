#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace traitmark {

/// SplitMix64. Unlike the standard distributions, it draws the same on every platform.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// From 0 to `count` - 1, for a count below 2^32.
    std::size_t below(std::size_t count) { return ((next() >> 32) * count) >> 32; }

    /// From -1 to 1.
    float jitter() { return static_cast<float>(next() >> 40) / (1 << 23) - 1; }

    template <typename T>
    void shuffle(std::vector<T>& values)
    {
        for (std::size_t left = values.size(); left > 1; --left)
            std::swap(values[left - 1], values[below(left)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace traitmark
