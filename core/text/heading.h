#pragma once

#include "core/text/essay_language.h"
#include "core/text/span.h"

#include <QString>
#include <vector>

namespace traitmark {

/// Text that its writer ended with the Enter key: a paragraph, or a line of a heading.
struct Block {
    /// Normalised, and never empty.
    QString text;
    /// Where it is in the essay.
    Span span;
    /// Which of the essay's paragraphs it is in.
    int paragraph = 0;
};

/// Removes the heading, title, signature and works cited. What may be prose stays. A block is
/// judged by its own words, so that adding a heading never changes what else is kept.
void keepProse(std::vector<Block>& blocks, EssayLanguage language);

} // namespace traitmark
