#include "core/analysis/word_count_baseline.h"

#include "core/analysis/moments.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace traitmark {

std::vector<Pair> scoredByWordCount(std::vector<Pair> essays, const Scale& scale)
{
    if (essays.size() < 3)
        return {};
    std::array<double, Moments::width> all{};
    for (Pair& essay : essays) {
        essay.other = std::sqrt(essay.other);
        Moments::add(all, essay.reference, essay.other);
    }
    for (Pair& essay : essays) {
        std::array<double, Moments::width> rest{};
        Moments::add(rest, essay.reference, essay.other);
        std::ranges::transform(all, rest, rest.begin(), std::minus());
        const Moments others(rest);
        const double z = others.sdM() > 0 ? (essay.other - others.meanM()) / others.sdM() : 0;
        essay.other = scale.nearest(others.meanH() + z * others.sdH());
    }
    return essays;
}

} // namespace traitmark
