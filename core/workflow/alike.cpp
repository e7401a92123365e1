#include "core/workflow/alike.h"

#include <algorithm>
#include <numeric>

namespace traitmark {

const Reading* readingOf(const ClassReadings& readings, qint64 essay)
{
    const auto found = std::ranges::find(readings.essays, essay);
    return found == readings.essays.end() ? nullptr
                                          : &readings.readings[found - readings.essays.begin()];
}

std::vector<qint64> mostAlike(const ClassReadings& readings, qint64 essay, std::size_t count,
                              const std::function<bool(qint64)>& eligible)
{
    const Reading* own = readingOf(readings, essay);
    if (!own || own->embedding.empty())
        return {};
    std::vector<std::pair<double, qint64>> byDistance;
    for (std::size_t i = 0; i < readings.ownCount; ++i) {
        const qint64 key = readings.essays[i];
        const Reading& other = readings.readings[i];
        if (key == essay || other.embedding.size() != own->embedding.size() || !eligible(key))
            continue;
        const double distance = std::transform_reduce(
            own->embedding.begin(), own->embedding.end(), other.embedding.begin(), 0.0, std::plus(),
            [](double a, double b) { return (a - b) * (a - b); });
        byDistance.emplace_back(distance, key);
    }
    std::vector<qint64> nearest(std::min(count, byDistance.size()));
    std::ranges::partial_sort(byDistance, byDistance.begin() + std::ssize(nearest));
    for (std::size_t i = 0; i < nearest.size(); ++i)
        nearest[i] = byDistance[i].second;
    return nearest;
}

} // namespace traitmark
