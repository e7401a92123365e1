#include "core/scoring/class_scores.h"

#include "core/methods/common_scale.h"
#include "core/scoring/ties.h"

namespace traitmark {

ClassScores scoreClass(const ModelInfo& model, const Rubric& rubric,
                       std::span<const Reading> readings, std::span<const Marks>)
{
    ClassScores result;
    for (const Reading& reading : readings)
        result.essays.push_back({model.name, model.precision, reading.words, reading.flags});
    for (const Trait& trait : rubric.traits) {
        const auto tie = tieOf(trait, model);
        result.traits[trait.name] = {tie ? model.traits[*tie].name : QString(), tie.has_value()};
        for (std::size_t i = 0; tie && i < readings.size(); ++i) {
            if (readings[i].withheld() || std::isnan(readings[i].positions[*tie]))
                continue;
            const double position = readings[i].positions[*tie];
            const double margin = model.traits[*tie].margin;
            const double raw = fromCommon(trait.scale, position);
            const double level = trait.scale.nearest(raw);
            result.essays[i].traits[trait.name] = {
                level, raw, std::min(level, fromCommon(trait.scale, position - margin)),
                std::max(level, fromCommon(trait.scale, position + margin))};
        }
    }
    return result;
}

} // namespace traitmark
