#include "core/analysis/agreement.h"

#include "core/analysis/bootstrap.h"
#include "core/analysis/moments.h"

namespace traitmark {
namespace {

/// The running sums of one comparison: its moments, the exact and the adjacent matches, and how
/// often each side gave each level.
class Tally {
public:
    Tally(const Scale& scale, Sides sides) : m_scale(scale), m_sides(sides) {}

    std::size_t width() const { return levels + 2 * m_scale.size(); }

    void add(std::span<double> sums, double reference, double other) const
    {
        Moments::add(sums, reference - m_scale.min(), other - m_scale.min());
        const std::size_t h = levelIndex(m_scale, reference);
        const std::size_t m = levelIndex(m_scale, other);
        sums[exact] += h == m ? 1 : 0;
        sums[adjacent] += h <= m + 1 && m <= h + 1 ? 1 : 0;
        sums[levels + 2 * h] += 1;
        sums[levels + 2 * m + 1] += 1;
    }

    /// In the order of allStatistics.
    std::array<std::optional<double>, allStatistics.size()> read(std::span<const double> sums) const
    {
        const Moments moments(sums);
        return {moments.qwk(),
                moments.pearson(),
                kappa(sums, moments.count()),
                100 * sums[exact] / moments.count(),
                100 * sums[adjacent] / moments.count(),
                m_sides == Sides::Peers ? moments.pooledSmd() : moments.smd(),
                moments.rmse(),
                moments.r2()};
    }

private:
    static constexpr std::size_t exact = Moments::width;
    static constexpr std::size_t adjacent = exact + 1;
    static constexpr std::size_t levels = adjacent + 1;

    std::optional<double> kappa(std::span<const double> sums, double n) const
    {
        double chance = 0; // Times n squared, so that it stays a whole number.
        for (std::size_t k = levels; k < width(); k += 2)
            chance += sums[k] * sums[k + 1];
        if (n < 2 || chance == n * n)
            return std::nullopt;
        return (n * sums[exact] - chance) / (n * n - chance);
    }

    const Scale& m_scale;
    Sides m_sides;
};

Agreement agreementFrom(const Bootstrap& bootstrap, const Bootstrap::Formula& formula)
{
    Agreement agreement;
    std::ranges::copy(bootstrap.figures(allStatistics.size(), formula), agreement.figures.begin());
    return agreement;
}

Bootstrap momentsOf(std::vector<Pair> pairs, double origin)
{
    return {std::move(pairs), Moments::width, [&](std::span<double> sums, const Pair& pair) {
                Moments::add(sums, pair.reference - origin, pair.other - origin);
            }};
}

} // namespace

Agreement Agreement::undefined(Undefined why, std::size_t n)
{
    Agreement agreement;
    agreement.figures.fill(Figure::undefined(why, n));
    return agreement;
}

Agreement agreementOf(std::vector<Pair> pairs, const Scale& scale, Sides sides)
{
    const Tally tally(scale, sides);
    const Bootstrap bootstrap(
        std::move(pairs), tally.width(),
        [&](std::span<double> sums, Pair pair) { tally.add(sums, pair.reference, pair.other); });
    return agreementFrom(bootstrap, [&](std::span<const double> sums, Bootstrap::Values values) {
        std::ranges::copy(tally.read(sums), values.begin());
    });
}

Figure qwkOf(std::vector<Pair> pairs)
{
    const double origin = pairs.empty() ? 0 : std::ranges::min(pairs).reference;
    return momentsOf(std::move(pairs), origin).figure([](std::span<const double> sums) {
        return Moments(sums).qwk();
    });
}

Agreement degradationOf(std::vector<Triple> essays, const Scale& scale)
{
    if (essays.empty())
        return Agreement::undefined(Undefined::NoDoubleRatings);
    const Tally model(scale, Sides::ModelWithReference);
    const Tally people(scale, Sides::Peers);
    const Bootstrap bootstrap(std::move(essays), model.width() + people.width(),
                              [&](std::span<double> sums, const Triple& essay) {
                                  model.add(sums, essay.first, essay.model);
                                  people.add(sums.subspan(model.width()), essay.first,
                                             essay.second);
                              });
    return agreementFrom(bootstrap, [&](std::span<const double> sums, Bootstrap::Values values) {
        const auto ofModel = model.read(sums);
        const auto ofPeople = people.read(sums.subspan(model.width()));
        for (std::size_t k = 0; k < values.size(); ++k) {
            if (ofModel[k] && ofPeople[k])
                values[k] = *ofModel[k] - *ofPeople[k];
        }
    });
}

std::array<Summary, 2> summariesOf(std::span<const Pair> pairs)
{
    if (pairs.empty())
        return {};
    const double origin = pairs.front().reference;
    std::array<double, Moments::width> sums{};
    for (const Pair& pair : pairs)
        Moments::add(sums, pair.reference - origin, pair.other - origin);
    const Moments moments(sums);
    const auto h = std::ranges::minmax(pairs, {}, &Pair::reference);
    const auto m = std::ranges::minmax(pairs, {}, &Pair::other);
    return {Summary{origin + moments.meanH(), moments.sdH(), h.min.reference, h.max.reference},
            Summary{origin + moments.meanM(), moments.sdM(), m.min.other, m.max.other}};
}

Figure dsmOf(std::vector<Pair> group, const std::array<Summary, 2>& all)
{
    return momentsOf(std::move(group), 0)
        .figure([&](std::span<const double> sums) -> std::optional<double> {
            if (all[0].sd == 0 || all[1].sd == 0)
                return std::nullopt;
            const Moments moments(sums);
            return (moments.meanM() - all[1].mean) / all[1].sd -
                   (moments.meanH() - all[0].mean) / all[0].sd;
        });
}

std::size_t levelIndex(const Scale& scale, double score)
{
    return *scale.indexOf(scale.nearest(score));
}

} // namespace traitmark
