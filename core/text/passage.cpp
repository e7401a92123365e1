#include "core/text/passage.h"

#include "core/text/arabic.h"
#include "core/text/english.h"
#include "core/text/hash.h"

namespace traitmark {
namespace {

bool isSpelled(const Token& word)
{
    // Nothing that the treebank has so often is a misspelling.
    constexpr int surelyRight = 25;
    if (word.frequency >= surelyRight || word.isAny({"wo", "ai", "sha"}))
        return true;
    if (isInDictionary(word.text))
        return true;
    // In capitals, a word matches an entry of any case.
    return (word.letterCase != Token::Case::Lower || (word.knownAs & properNouns)) &&
           isInDictionary(QString::fromStdString(word.text).toUpper().toStdString());
}

} // namespace

Passage::Passage(QStringView text, EssayLanguage readAs)
    : language(readAs), tokens(tokensOf(text, language)), sentences(sentencesOf(tokens)),
      words(wordCount(tokens))
{
    if (language != EssayLanguage::English)
        return;
    const English& english = English::shipped();
    QHash<std::uint64_t, bool> spelled;
    for (Token& token : tokens) {
        english.usage.lookUp(token);
        if (token.kind != Token::Kind::Word)
            continue;
        const std::uint64_t key = token.hash + static_cast<int>(token.letterCase);
        const auto known = spelled.constFind(key);
        token.spelled =
            known != spelled.constEnd() ? *known : *spelled.insert(key, isSpelled(token));
    }
    for (const Sentence sentence : sentences)
        english.tagger.tag(std::span(tokens).subspan(&sentence[0] - &tokens[0], sentence.size()));
}

std::vector<Token> tokensOf(QStringView text, EssayLanguage language)
{
    return language == EssayLanguage::Arabic ? arabicTokensOf(text) : tokensOf(text);
}

bool isFormOfBe(const Token& token)
{
    return token.isAny(verbs) && token.isAny({"is", "are", "be", "was", "were", "been", "being",
                                              "am", "'s", "'re", "'m", "s", "re", "m"});
}

bool isFormOfHave(const Token& token)
{
    return token.isAny({"have", "has", "had", "having", "'ve", "ve"});
}

bool isFormOfDo(const Token& token)
{
    return token.isAny({"do", "does", "did"});
}

bool isSubordinator(const Token& token)
{
    return token.isAny(tagSet(Tag::IN, Tag::WRB, Tag::RB)) &&
           token.isAny({"because", "if", "when", "although", "though", "while", "since", "unless",
                        "until", "whether", "whereas", "whenever", "once", "wherever"});
}

bool isContentWord(const Token& token)
{
    return token.kind == Token::Kind::Word &&
           token.isAny(commonNouns | verbs | adjectives | adverbs) && !token.is(Tag::MD) &&
           !isFormOfBe(token) && !isFormOfHave(token) && !isFormOfDo(token) && !token.is("not");
}

std::string_view stemText(const Token& word)
{
    std::string_view stem = word.text;
    for (const std::string_view ending : {"ing", "ies", "ied", "ed", "es", "ly", "s", "e", "y"}) {
        if (stem.size() >= ending.size() + 3 && stem.ends_with(ending) && !stem.ends_with("ss")) {
            stem.remove_suffix(ending.size());
            break;
        }
    }
    return stem;
}

std::uint64_t stemOf(const Token& word)
{
    return word.stem != 0 ? word.stem : hashOf(stemText(word));
}

} // namespace traitmark
