#pragma once

#include "core/text/words.h"

namespace traitmark {

/// English text cut into sentences, with each token tagged and looked up.
struct Passage {
    /// May be called from any thread.
    explicit Passage(QStringView text);
    Passage(const Passage&) = delete;
    Passage& operator=(const Passage&) = delete;

    std::vector<Token> tokens;
    std::vector<Sentence> sentences;
    int words = 0;
};

bool isFormOfBe(const Token& token);
bool isFormOfHave(const Token& token);
bool isFormOfDo(const Token& token);
/// A word such as "because" or "although", which opens a dependent clause.
bool isSubordinator(const Token& token);
/// A noun, verb, adjective or adverb that is not a name, a helping verb or "not".
bool isContentWord(const Token& token);

/// A word without its regular ending, so that "voting" meets "votes", and the hash of that.
std::string_view stemText(const Token& word);
std::uint64_t stemOf(const Token& word);

} // namespace traitmark
