#include "core/methods/exemplars.h"

#include "core/domain/parallel.h"

#include <algorithm>

namespace traitmark {

std::vector<std::vector<float>> exemplarsOf(const Dataset& dataset, const Selection& selection,
                                            int prompt, const EssayEncoder& encoder)
{
    constexpr std::size_t count = 10;
    const auto meritOf = [&](std::size_t index) {
        const std::map<int, double>& ratings = dataset.essays[index].ratings;
        double sum = 0;
        for (const auto& [trait, rating] : ratings)
            sum += dataset.prompts[prompt].scales.at(trait).position(rating);
        return sum / ratings.size();
    };
    Selection best = selection;
    std::erase_if(best, [&](std::size_t index) { return dataset.essays[index].prompt != prompt; });
    std::ranges::stable_sort(best, std::greater(), meritOf);

    std::vector<std::vector<float>> vectors(std::min(count, best.size()));
    parallelFor(vectors.size(), [&](std::size_t i) {
        vectors[i] = encoder.encode(dataset.essays[best[i]].input.tokens);
    });
    return vectors;
}

} // namespace traitmark
