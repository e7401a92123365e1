#include "core/analysis/qwk.h"

#include "core/analysis/moments.h"

#include <array>
#include <stdexcept>

namespace traitmark {

std::optional<double> qwk(std::span<const double> human, std::span<const double> model)
{
    if (human.size() != model.size())
        throw std::invalid_argument("QWK needs as many model scores as human ones.");
    std::array<double, Moments::width> sums{};
    for (std::size_t i = 0; i < human.size(); ++i)
        Moments::add(sums, human[i] - human[0], model[i] - human[0]);
    return Moments(sums).qwk();
}

} // namespace traitmark
