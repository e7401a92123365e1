#include "core/store/essay_row.h"

namespace traitmark {

std::optional<Standing> EssayRow::standing(const QString& trait) const
{
    using enum Standing::Source;
    for (const auto& [levels, source] :
         {std::pair{&marks, Teacher}, {&finals, Raters}, {&accepted, Accepted}}) {
        if (const auto found = levels->find(trait); found != levels->end())
            return Standing{found->second, source};
    }
    if (const auto found = scores.traits.find(trait); found != scores.traits.end())
        return Standing{found->second.level, Model, found->second.provisional};
    return std::nullopt;
}

} // namespace traitmark
