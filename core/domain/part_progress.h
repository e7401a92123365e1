#pragma once

#include "core/domain/progress.h"

#include <algorithm>

namespace traitmark {

/// For work that counts `size` things from 0, where they follow `before` others among `total`.
inline Progress progressOfPart(const Progress& whole, std::size_t before, std::size_t size,
                               std::size_t total)
{
    return {[=](Stage stage, std::size_t done, std::size_t) {
                whole.report(stage, before + std::min(done, size), total);
            },
            whole.stop};
}

} // namespace traitmark
