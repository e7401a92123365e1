#include "core/domain/rubric.h"

#include <algorithm>

namespace traitmark {

const Trait* Rubric::find(const QString& traitName) const
{
    const auto found = std::ranges::find_if(traits, [&](const Trait& trait) {
        return trait.name.compare(traitName, Qt::CaseInsensitive) == 0;
    });
    return found == traits.end() ? nullptr : &*found;
}

} // namespace traitmark
