#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace traitmark {

enum class Element { Float, BFloat, Int32, Int8, UInt8 };

constexpr std::int64_t sizeOf(Element type)
{
    return type == Element::Float || type == Element::Int32 ? 4 : type == Element::BFloat ? 2 : 1;
}

/// The kernels work on this many numbers at a time: every row length is a multiple of it.
constexpr std::int64_t laneCount = 16;

constexpr std::int64_t roundUp(std::int64_t count, std::int64_t multiple)
{
    return (count + multiple - 1) / multiple * multiple;
}

/// A view of a matrix in memory that somebody else owns. The default is no matrix.
struct Matrix {
    void* data = nullptr;
    Element type = Element::Float;
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    /// Elements from one row to the next as it is stored.
    std::int64_t stride = 0;
    /// Stands for the transpose of what is stored. Only products take such a view.
    bool transposed = false;

    template <typename T = std::byte>
    T* row(std::int64_t index) const
    {
        return reinterpret_cast<T*>(static_cast<std::byte*>(data) + index * stride * sizeOf(type));
    }

    Matrix rowRange(std::int64_t first, std::int64_t count) const
    {
        return data ? Matrix{row(first), type, count, columns, stride} : Matrix{};
    }

    Matrix columnRange(std::int64_t first, std::int64_t count) const
    {
        return data ? Matrix{row(0) + first * sizeOf(type), type, rows, count, stride} : Matrix{};
    }

    Matrix t() const { return {data, type, columns, rows, stride, !transposed}; }
};

/// Memory for a matrix, aligned to cache lines, that is kept from one use to the next.
class MatrixBuffer {
public:
    /// The contents are unspecified, and earlier views are void.
    Matrix shape(Element type, std::int64_t rows, std::int64_t columns)
    {
        const std::size_t lines = rows * columns * sizeOf(type) / sizeof(Line) + 1;
        if (m_lines.size() < lines)
            m_lines.resize(lines);
        return {m_lines.data(), type, rows, columns, columns};
    }

private:
    struct alignas(64) Line {
        std::byte bytes[64];
    };
    std::vector<Line> m_lines;
};

} // namespace traitmark
