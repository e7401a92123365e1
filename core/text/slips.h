#pragma once

#include "core/text/passage.h"

namespace traitmark {

/// A place where an essay probably departs from standard written English. These come from rules
/// over guessed parts of speech: good as counts, and not always right one by one.
struct Slip {
    enum class Kind {
        Spelling,
        Apostrophe,
        SmallI,
        MissingCapital,
        StrayCapital,
        Spacing,
        MissingComma,
        Agreement,
        Article,
        MissingArticle,
        Number,
        VerbForm,
        MissingSubject,
        WrongWord,
        RunOn,
        CommaSplice,
        Fragment,
    };
    static constexpr auto names = std::to_array<std::string_view>(
        {"spelling", "apostrophe", "small_i", "missing_capital", "stray_capital", "spacing",
         "missing_comma", "agreement", "article", "missing_article", "number", "verb_form",
         "missing_subject", "wrong_word", "run_on", "comma_splice", "fragment"});

    Kind kind;
    Span span;
};

/// In the order of the sentences.
std::vector<Slip> slipsIn(const Passage& passage);

} // namespace traitmark
