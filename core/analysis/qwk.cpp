#include "core/analysis/qwk.h"

#include <stdexcept>

namespace traitmark {

std::optional<double> qwk(std::span<const double> human, std::span<const double> model)
{
    if (human.size() != model.size())
        throw std::invalid_argument("QWK needs as many model scores as human ones.");
    if (human.size() < 2)
        return std::nullopt;
    // Measured from the first score, so that constant scores sum to exactly zero.
    double sumHuman = 0;
    double sumModel = 0;
    double squares = 0;
    double products = 0;
    for (std::size_t i = 0; i < human.size(); ++i) {
        const double h = human[i] - human[0];
        const double m = model[i] - human[0];
        sumHuman += h;
        sumModel += m;
        squares += h * h + m * m;
        products += h * m;
    }
    const double chance = sumHuman * sumModel / static_cast<double>(human.size());
    if (squares == 0)
        return std::nullopt;
    return 2 * (products - chance) / (squares - 2 * chance);
}

} // namespace traitmark
