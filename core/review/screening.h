#pragma once

#include "core/domain/assignment.h"
#include "core/domain/score.h"
#include "core/text/essay_language.h"

#include <QStringList>
#include <cstdint>
#include <span>
#include <vector>

namespace traitmark {

/// What is known about an essay before any model reads it. docs/review.md has the rules.
struct Screening {
    /// The length of its prose, with what is not credited.
    int words = 0;
    std::vector<Flag> flags;
    /// What gets scored: the flattened prose, less what is repeated or copied from the prompt.
    /// Empty where the score is withheld.
    QString credited;
    /// The language that it was screened for.
    EssayLanguage language = EssayLanguage::English;

    // What flagClassmates() compares, as hashes.

    /// Each run of a few words that is the student's own, sorted.
    std::vector<std::uint32_t> phrases;
    /// The words that say what the essay is about, in order.
    std::vector<std::uint32_t> topicWords;

    bool withheld() const;
};

/// Screens an Essay::text by itself, for a model of that language. May be called from any thread.
Screening screen(const QString& essayText, const Assignment& assignment,
                 EssayLanguage language = EssayLanguage::English);

/// Adds the flags that take the whole class to see: far shorter than the rest, off topic, and
/// nearly the same as a classmate's. The first two compare only essays of one language.
/// They never withhold a score. A reason calls a classmate's essay by its entry in `names`,
/// if there are any. The time taken grows in step with the class.
void flagClassmates(std::span<Screening> essays, const Assignment& assignment,
                    const QStringList& names = {});

} // namespace traitmark
