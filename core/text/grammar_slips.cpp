#include "core/text/slip_rules.h"
#include "core/text/usage.h"

namespace traitmark {
namespace {

using Kind = Slip::Kind;

// The tagger bends a wrong form to fit its place, so forms are told from the words themselves.

constexpr TagSet baseForms = tagSet(Tag::VB, Tag::VBP);

bool isBaseVerb(const Token& token)
{
    const bool alsoPast = token.isAny({"put", "let", "cut", "set", "read", "hit", "hurt", "cost",
                                       "quit", "come", "become", "run", "shut", "beat", "spread"});
    return (token.knownAs & baseForms) && token.isAny(verbs) && !alsoPast &&
           !token.text.ends_with("ing") && !isFormOfBe(token) && !token.is(Tag::MD) &&
           !token.is(Tag::VBD) && (!token.text.ends_with('s') || token.text.ends_with("ss")) &&
           (!token.text.ends_with("ed") || token.text.ends_with("eed")) &&
           !token.isAny({"got", "had", "did", "found", "made", "said", "done"});
}

bool isThirdPersonVerb(const Token& token)
{
    return token.kind == Token::Kind::Word && token.text.ends_with('s') &&
           !token.text.ends_with("ss") && !token.text.ends_with("us") &&
           (token.is(Tag::VBZ) || token.is("was") ||
            (token.isAny(verbs) && (token.knownAs & tagSet(Tag::VBZ))));
}

bool isInflectedVerb(const Token& token)
{
    return token.kind == Token::Kind::Word &&
           (isThirdPersonVerb(token) || token.isAny({"are", "were", "had"}) ||
            (token.isAny(verbs) && (token.knownAs & verbs) && !(token.knownAs & baseForms) &&
             token.isAny(tagSet(Tag::VBD, Tag::VBN, Tag::VB)) && token.frequency >= 3 &&
             !token.is(Tag::MD)));
}

/// In "does it work" and "let it go", the pronoun is not the subject of a present tense.
bool governsBaseForm(const Token& token)
{
    return token.is(Tag::MD) || isFormOfDo(token) || token.isAny({"n't", "nt", "and", "or"}) ||
           token.text.starts_with("mak") || token.text.starts_with("let") ||
           token.text.starts_with("help") || token.isAny({"made", "see", "watch", "saw", "have"});
}

/// Whether the noun phrase that ends here opens its clause, and so is the verb's subject.
bool isSubjectNoun(const Place& p)
{
    int before = -1;
    while (before > -5 && p[before].isAny(adjectives | tagSet(Tag::DT, Tag::PRPS, Tag::NN)))
        --before;
    return p[before].text.empty() || p[before].isAny({",", "that", "but", "so", "think"}) ||
           isSubordinator(p[before]);
}

void checkAgreement(const Place& p)
{
    const Token& subject = p[0];
    const int at = p.pastAdverbs(0);
    const Token& verb = p[at];
    if (!verb.isAny(verbs))
        return;
    const bool singular = subject.isAny({"he", "she", "it", "everyone", "everybody", "someone",
                                         "somebody", "nobody", "everything"}) ||
                          (subject.isAny(tagSet(Tag::NN)) && isSubjectNoun(p)) ||
                          (subject.is("this") && p.at == 0);
    const bool plural = subject.isAny({"they", "we"}) || (subject.is("you") && isSubjectNoun(p)) ||
                        (subject.is("i") && !verb.is("was")) ||
                        (subject.is(Tag::NNS) && isSubjectNoun(p));
    const bool pluralVerb = isBaseVerb(verb) || verb.is("are");
    const bool thereIs = subject.is("there") && verb.isAny({"is", "was", "'s"}) &&
                         (p[at + 1].is(Tag::NNS) || p[at + 1].isAny({"many", "several", "two"}));
    if ((singular && pluralVerb && !governsBaseForm(p[-1])) || thereIs ||
        (plural && isThirdPersonVerb(verb)))
        p.report(Kind::Agreement, 0, at);
}

bool startsWithVowelSound(const std::string& word)
{
    const auto startsWithAny = [&](std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](auto start) { return word.starts_with(start); });
    };
    if (startsWithAny({"hour", "honest", "hono", "heir", "unin", "unim", "unid"}))
        return true;
    return startsWithAny({"a", "e", "i", "o", "u"}) &&
           !startsWithAny({"uni", "use", "usu", "uti", "unan", "eu", "one", "once", "uk", "ura"});
}

void checkDeterminers(const Place& p)
{
    const Token& word = p[0];
    if (word.is(Tag::NN) && word.takesArticle && isBareNoun(p.sentence, p.at) &&
        !p[-1].isAny({"many", "several", "few", "much", "more"}))
        p.report(Kind::MissingArticle);
    if (!word.isAny(tagSet(Tag::DT, Tag::JJ, Tag::CD, Tag::PRPS)))
        return;

    const bool isLetter = word.letterCase != Token::Case::Lower && p.at > 0;
    const bool indefinite = word.isAny({"a", "an"}) && !isLetter;
    if (indefinite && p[1].kind == Token::Kind::Word && p[1].text.size() > 1 &&
        p[1].letterCase == Token::Case::Lower && !p[1].isAny({"and", "or", "is"}) &&
        word.is("an") != startsWithVowelSound(p[1].text))
        p.report(Kind::Article, 0, 1);
    if ((indefinite || word.is("the")) && p[1].isAny({"the", "a", "my", "your", "their", "they"}))
        p.report(Kind::Article, 0, 1);

    int head = 1;
    while (head < 3 && p[head].is(Tag::JJ) && !p[head].isAny({"few", "many"}))
        ++head;
    if (p[head + 1].isAny(nouns | tagSet(Tag::Hyphen, Tag::POS, Tag::CC, Tag::CloseQuote)))
        return;
    const bool one = indefinite || word.isAny({"this", "every", "each", "another", "much"});
    const bool many = word.isAny({"many", "these", "those", "several", "two", "three", "few"});
    if ((one && p[head].is(Tag::NNS)) || (many && p[head].is(Tag::NN)))
        p.report(Kind::Number, 0, head);
}

void checkVerbForm(const Place& p)
{
    const Token& word = p[0];
    const int at = p.pastAdverbs(0);
    const Token& verb = p[at];
    bool wrong = false;
    if (word.is(Tag::MD))
        wrong = isInflectedVerb(verb) || verb.is(Tag::VBG) || verb.is(Tag::MD) || verb.is("to");
    else if (word.is("to") || (isFormOfDo(word) && at > 1))
        wrong = isInflectedVerb(verb) && !(word.is("to") && verb.isAny({"is", "was", "are"}));
    else if (isFormOfBe(word))
        wrong = isBaseVerb(verb) && !p[-1].is("do") && !(verb.knownAs & tagSet(Tag::JJ));
    else if (isFormOfHave(word))
        wrong = isBaseVerb(verb) && !(verb.knownAs & commonNouns);
    else if (word.isAny({"for", "of", "by", "without", "about", "from", "with"}))
        wrong = (isBaseVerb(verb) && !(verb.knownAs & commonNouns)) || verb.is("be");
    else if (word.isAny({"want", "wants", "need", "needs", "try", "going", "able"}))
        wrong = at == 1 && (isBaseVerb(verb) || verb.is("be")) && !(verb.knownAs & commonNouns);
    if (wrong)
        p.report(Kind::VerbForm, 0, at);
}

void checkSubject(const Place& p)
{
    if (!p[0].isAny({"is", "are", "was"}))
        return;
    const bool opens = p.at == 0 && p.sentence.back().is(".") && p[1].isWord();
    if (opens || isSubordinator(p[-1]) || p[-1].isAny({"think", "believe"}))
        p.report(Kind::MissingSubject, opens ? 0 : -1, opens ? 1 : 0);
}

bool isWrongPair(const Token& word, const Token& next)
{
    if (word.isAny({"their", "your", "its"}))
        return next.isAny(
            {"is", "are", "was", "a", "an", "the", "not", "going", "to", "in", "you"});
    if (word.isAny({"there", "they", "you"}) && next.is("own") && !next.isAny(verbs))
        return true;
    if (word.isAny({"there", "they"}))
        return next.isAny(commonNouns) && !(next.knownAs & verbs) && next.frequency >= 5;
    if (word.isAny({"more", "most"}))
        return next.isAny(tagSet(Tag::JJR, Tag::JJS, Tag::RBR)) || next.isAny({"good", "easy"});
    if (next.is("then"))
        return word.isAny(tagSet(Tag::JJR, Tag::RBR)) || word.isAny({"rather", "other"});
    if (next.is("of"))
        return word.isAny({"should", "could", "would", "must"});
    if (word.is("to"))
        return next.isAny({"much", "late", "loose"});
    if (word.isAny({"i", "we", "they"}))
        return next.isAny({"thing", "belief", "where"});
    if (word.isAny({"n't", "nt", "never"}))
        return next.isAny({"no", "nothing", "nobody"});
    return (next.is("self") && word.isAny({"my", "them", "him", "her", "our"})) ||
           (word.is("other") && next.is("peoples")) || (word.is("others") && next.is(Tag::NNS));
}

} // namespace

void checkGrammar(const Place& p)
{
    checkAgreement(p);
    checkDeterminers(p);
    checkVerbForm(p);
    checkSubject(p);
    const bool doubled = p[0].hash == p[1].hash && p[0].frequency > 300 &&
                         !p[0].isAny({"that", "had", "very", "do", "is", "you", "it", "so"});
    if (doubled || isWrongPair(p[0], p[1]))
        p.report(Kind::WrongWord, 0, 1);
}

} // namespace traitmark
