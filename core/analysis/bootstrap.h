#pragma once

#include "core/analysis/figure.h"
#include "core/analysis/random.h"

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace traitmark {

/// Percentile bootstrap of figures that are functions of sums over essays.
///
/// Beyond `maxLots` essays they are dealt at random into that many lots, and the lots are
/// resampled. The sums vary just as they would, and the cost stops growing with the essays.
class Bootstrap {
public:
    static constexpr std::size_t resamples = 1000;
    static constexpr std::size_t maxLots = 400;

    using Values = std::span<std::optional<double>>;
    using Formula = std::function<void(std::span<const double> sums, Values values)>;

    /// `add(sums, essay)` adds one essay to `width` running sums. The essays' order plays no part.
    template <typename Essay, typename Add>
    Bootstrap(std::vector<Essay> essays, std::size_t width, Add add)
        : m_essays(essays.size()), m_lots(std::min(m_essays, maxLots)),
          m_stride((width + block - 1) / block * block), m_sums(m_lots * m_stride)
    {
        std::ranges::sort(essays);
        Random(1).shuffle(essays);
        for (std::size_t i = 0; i < essays.size(); ++i)
            add(std::span(m_sums).subspan(i % maxLots * m_stride, width), essays[i]);
    }

    /// The `count` values that `formula` works out. One that it leaves empty is put down to too
    /// few essays where there are under two, and otherwise to `why`.
    std::vector<Figure> figures(std::size_t count, const Formula& formula,
                                Undefined why = Undefined::ConstantScores) const;

    /// The same for a formula of one value.
    Figure figure(const std::function<std::optional<double>(std::span<const double>)>& formula,
                  Undefined why = Undefined::ConstantScores) const;

    /// The sums over all essays.
    std::vector<double> totals() const;

private:
    /// Sums that are added up side by side, in registers.
    static constexpr std::size_t block = 6;

    void sum(std::span<const std::uint32_t> lots, std::span<double> sums) const;

    std::size_t m_essays;
    std::size_t m_lots;
    std::size_t m_stride;
    std::vector<double> m_sums; // [lot][stride]
};

} // namespace traitmark
