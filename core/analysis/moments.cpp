#include "core/analysis/moments.h"

#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

/// Exactly 0 where all that is left of it is rounding error.
double variance(double meanSquare, double mean)
{
    const double difference = meanSquare - mean * mean;
    return difference > 1e-11 * meanSquare ? difference : 0;
}

std::optional<double> ratio(double above, double below)
{
    return below > 0 ? std::optional(above / below) : std::nullopt;
}

} // namespace

void Moments::add(std::span<double> sums, double h, double m)
{
    sums[0] += 1;
    sums[1] += h;
    sums[2] += m;
    sums[3] += h * h;
    sums[4] += m * m;
    sums[5] += h * m;
}

Moments::Moments(std::span<const double> sums) : m_count(sums[0])
{
    if (m_count == 0)
        return;
    m_meanH = sums[1] / m_count;
    m_meanM = sums[2] / m_count;
    m_varianceH = variance(sums[3] / m_count, m_meanH);
    m_varianceM = variance(sums[4] / m_count, m_meanM);
    if (m_varianceH > 0 && m_varianceM > 0)
        m_covariance = sums[5] / m_count - m_meanH * m_meanM;
}

double Moments::sdH() const
{
    return std::sqrt(ratio(m_varianceH * m_count, m_count - 1).value_or(0));
}

double Moments::sdM() const
{
    return std::sqrt(ratio(m_varianceM * m_count, m_count - 1).value_or(0));
}

std::optional<double> Moments::qwk() const
{
    if (m_count < 2)
        return std::nullopt;
    const double gap = m_meanH - m_meanM;
    return ratio(2 * m_covariance, m_varianceH + m_varianceM + gap * gap);
}

std::optional<double> Moments::pearson() const
{
    return ratio(m_covariance, std::sqrt(m_varianceH * m_varianceM));
}

std::optional<double> Moments::rmse() const
{
    return m_count > 0 ? std::optional(std::sqrt(meanSquaredError())) : std::nullopt;
}

std::optional<double> Moments::r2() const
{
    return ratio(m_varianceH - meanSquaredError(), m_varianceH);
}

std::optional<double> Moments::smd() const
{
    return ratio(m_meanM - m_meanH, sdH());
}

std::optional<double> Moments::pooledSmd() const
{
    return ratio(m_meanM - m_meanH, std::sqrt((sdH() * sdH() + sdM() * sdM()) / 2));
}

std::optional<double> Moments::slope() const
{
    return ratio(m_covariance, m_varianceH);
}

double Moments::meanSquaredError() const
{
    const double gap = m_meanH - m_meanM;
    return std::max(0.0, m_varianceH + m_varianceM - 2 * m_covariance + gap * gap);
}

} // namespace traitmark
