#pragma once

#include "core/domain/assignment.h"
#include "core/text/passage.h"

#include <cstdint>

namespace traitmark {

/// An Essay::text without a second copy of itself at its end; the same text if it has none.
QString withoutSecondCopy(const QString& essayText);

/// Which of an essay's words are not new.
struct Copying {
    /// `passage` is that of `flat`.
    Copying(const QString& flat, const Passage& passage, const Assignment& assignment);

    /// The text that is left without them.
    QString credited;
    /// Words taken out, for being in the essay already or in the prompt.
    int repeated = 0;
    int fromPrompt = 0;
    /// Words that are the sources', outside quotation marks. They stay.
    int fromSources = 0;
    /// As in Screening.
    std::vector<std::uint32_t> phrases;
};

/// The stretches of at least `length` words that have come before.
std::vector<Span> repeatedSpans(std::span<const Token> tokens, std::size_t length);

} // namespace traitmark
