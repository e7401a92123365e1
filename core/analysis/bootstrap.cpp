#include "core/analysis/bootstrap.h"

#include <array>
#include <numeric>

namespace traitmark {
namespace {

Interval middle95(std::vector<double>& values)
{
    const auto tail = static_cast<std::ptrdiff_t>(values.size() / 40);
    const auto low = values.begin() + tail;
    const auto high = values.end() - 1 - tail;
    std::nth_element(values.begin(), low, values.end());
    std::nth_element(low + 1, high, values.end());
    return {*low, *high};
}

/// Fills `lots` with draws below `count`, three from each random word.
void draw(Random& random, std::span<std::uint32_t> lots, std::size_t count)
{
    constexpr int bits = 21;
    constexpr std::uint64_t mask = (1 << bits) - 1;
    for (std::size_t i = 0; i < count; i += 3) {
        const std::uint64_t word = random.next();
        lots[i] = ((word & mask) * count) >> bits;
        lots[i + 1] = (((word >> bits) & mask) * count) >> bits;
        lots[i + 2] = (((word >> 2 * bits) & mask) * count) >> bits;
    }
}

} // namespace

void Bootstrap::sum(std::span<const std::uint32_t> lots, std::span<double> sums) const
{
    for (std::size_t first = 0; first < m_stride; first += block) {
        std::array<double, block> part{};
        for (const std::uint32_t lot : lots) {
            const double* row = &m_sums[lot * m_stride + first];
#pragma GCC unroll 6
            for (std::size_t k = 0; k < block; ++k)
                part[k] += row[k];
        }
        std::ranges::copy(part, &sums[first]);
    }
}

std::vector<double> Bootstrap::totals() const
{
    std::vector<std::uint32_t> lots(m_lots);
    std::ranges::iota(lots, 0);
    std::vector<double> sums(m_stride);
    sum(lots, sums);
    return sums;
}

std::vector<Figure> Bootstrap::figures(std::size_t count, const Formula& formula,
                                       Undefined why) const
{
    std::vector<Figure> result(
        count, Figure::undefined(m_essays < 2 ? Undefined::TooFewEssays : why, m_essays));
    if (m_essays == 0)
        return result;
    std::vector<double> sums = totals();
    std::vector<std::optional<double>> values(count);
    formula(sums, values);
    for (std::size_t k = 0; k < count; ++k)
        result[k].value = values[k];
    if (m_essays < 2)
        return result;

    Random random(2);
    std::vector<std::uint32_t> lots(m_lots + 2);
    std::vector<std::vector<double>> spread(count);
    for (std::size_t resample = 0; resample < resamples; ++resample) {
        draw(random, lots, m_lots);
        sum(std::span(lots).first(m_lots), sums);
        std::ranges::fill(values, std::nullopt);
        formula(sums, values);
        for (std::size_t k = 0; k < count; ++k) {
            if (values[k])
                spread[k].push_back(*values[k]);
        }
    }
    for (std::size_t k = 0; k < count; ++k) {
        if (result[k].value && spread[k].size() >= resamples / 2)
            result[k].interval = middle95(spread[k]);
    }
    return result;
}

Figure
Bootstrap::figure(const std::function<std::optional<double>(std::span<const double>)>& formula,
                  Undefined why) const
{
    const auto only = [&](std::span<const double> sums, Values values) {
        values[0] = formula(sums);
    };
    return figures(1, only, why).front();
}

} // namespace traitmark
