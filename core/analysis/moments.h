#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace traitmark {

/// The figures that follow from the first and second moments of paired scores: H, the reference,
/// and M, the other side. It reads running sums, so that resampling essays is only adding.
/// Measure both sides from one origin near the scores, or the sums lose precision.
class Moments {
public:
    /// How many running sums there are.
    static constexpr std::size_t width = 6;

    static void add(std::span<double> sums, double h, double m);
    explicit Moments(std::span<const double> sums);

    double count() const { return m_count; }
    double meanH() const { return m_meanH; }
    double meanM() const { return m_meanM; }
    /// With the divisor N - 1; 0 for constant scores and for a single essay.
    double sdH() const;
    double sdM() const;

    std::optional<double> qwk() const;
    std::optional<double> pearson() const;
    std::optional<double> rmse() const;
    std::optional<double> r2() const;
    /// mean M - mean H, over the standard deviation of H.
    std::optional<double> smd() const;
    /// The same over the pooled standard deviation, as is usual between two people.
    std::optional<double> pooledSmd() const;
    /// The least-squares slope of M on H.
    std::optional<double> slope() const;

private:
    double meanSquaredError() const;

    double m_count = 0;
    double m_meanH = 0;
    double m_meanM = 0;
    // With the divisor N.
    double m_varianceH = 0;
    double m_varianceM = 0;
    double m_covariance = 0;
};

} // namespace traitmark
