#pragma once

#include "core/handback/gradebook.h"
#include "core/store/essay_row.h"

#include <span>

namespace traitmark {

/// Which essay is that of one student in a gradebook.
struct Match {
    enum class Basis { None, Id, Name, Chosen, Doubtful };

    Basis basis = Basis::None;
    /// Its index. Empty where there is none, or the teacher must say.
    std::optional<std::size_t> essay;
};

/// The teacher's own answers, by the entry's index: an essay's index, or none.
using ChosenMatches = std::map<std::size_t, std::optional<std::size_t>>;

/// One for each entry, and no essay in two. Ids decide; a whole name does only for an essay that
/// has no id of this gradebook's kind. Two essays for one student, or two students for one essay,
/// are Doubtful.
std::vector<Match> matchEssays(std::span<const Gradebook::Entry> entries,
                               std::span<const EssayRow> essays, const ChosenMatches& chosen = {});

} // namespace traitmark
