#pragma once

#include "core/text/essay_language.h"
#include "core/text/words.h"

namespace traitmark {

/// Text cut into sentences, with each token tagged and looked up.
struct Passage {
    /// May be called from any thread.
    explicit Passage(QStringView text, EssayLanguage readAs = EssayLanguage::English);
    Passage(const Passage&) = delete;
    Passage& operator=(const Passage&) = delete;

    EssayLanguage language;
    std::vector<Token> tokens;
    std::vector<Sentence> sentences;
    int words = 0;
};

/// The tokens of a Passage, of which only the text, hash, kind and span are sure to be set.
std::vector<Token> tokensOf(QStringView text, EssayLanguage language);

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
