#include "core/text/english.h"
#include "core/text/measures.h"

#include <cmath>

namespace traitmark {
namespace {

/// Groups of vowels, less the silent ending.
int syllablesOf(std::string_view word)
{
    const auto isVowel = [](char c) { return std::string_view("aeiouy").contains(c); };
    int groups = 0;
    for (std::size_t at = 0; at < word.size(); ++at)
        groups += isVowel(word[at]) && (at == 0 || !isVowel(word[at - 1]));
    const auto silentAfter = [&](std::string_view ending, std::string_view sounded) {
        if (word.size() <= ending.size() || !word.ends_with(ending))
            return false;
        const char before = word[word.size() - ending.size() - 1];
        return !isVowel(before) && !sounded.contains(before);
    };
    groups -= silentAfter("e", "l") || silentAfter("ed", "td") || silentAfter("es", "scgxzhl");
    return std::clamp(groups, 1, 8);
}

struct Lengths {
    Series letters;
    Series sentenceWords;
    double syllables = 0;
    double longWords = 0;
    double complexWords = 0;
    double hardWords = 0;

    explicit Lengths(const Passage& passage)
    {
        constexpr double longestWord = 20;
        for (const Token& token : passage.tokens) {
            if (!token.isWord())
                continue;
            const int count = syllablesOf(token.text);
            const bool counts = token.kind == Token::Kind::Word && !token.isAny(properNouns);
            letters.add(std::min<double>(token.text.size(), longestWord));
            syllables += count;
            longWords += token.text.size() >= 7;
            complexWords += counts && count >= 3;
            hardWords += counts && !isEasyWord(token.text);
        }
        for (const Sentence sentence : passage.sentences)
            sentenceWords.add(wordCount(sentence));
    }
};

void measureLengths(const Passage& passage, const Lengths& lengths, Measures& m)
{
    QHash<std::uint64_t, int> uses;
    for (const Token& token : passage.tokens) {
        if (token.isWord())
            ++uses[token.hash];
    }
    const double words = lengths.letters.count;
    m.addCount("words", passage.words);
    m.addCount("characters", lengths.letters.sum);
    m.addCount("syllables", lengths.syllables);
    m.addCount("sentences", lengths.sentenceWords.count);
    m.addCount("word_types", uses.size());
    m.addCount("words_used_once", std::ranges::count(std::as_const(uses), 1));
    m.addCount("long_words", lengths.longWords);
    m.addCount("complex_words", lengths.complexWords);
    m.addCount("hard_words", lengths.hardWords);
    m.add("type_token_ratio", ratio(uses.size(), words));
    m.add("word_length", lengths.letters.mean());
    m.add("word_length_variance", lengths.letters.variance());
    m.add("syllables_per_word", ratio(lengths.syllables, words));
    m.addCount("sentence_length", lengths.sentenceWords.mean());
    m.addCount("sentence_length_variance", lengths.sentenceWords.variance());
}

void measureReadability(const Lengths& lengths, Measures& m)
{
    const double words = lengths.letters.count;
    const double perSentence = std::min(lengths.sentenceWords.mean(), longestSentence);
    const double syllables = ratio(lengths.syllables, words);
    const double complex = ratio(lengths.complexWords, words);
    const double longShare = ratio(lengths.longWords, words);
    m.add("flesch_kincaid", 11.8 * syllables + 0.39 * perSentence - 15.59);
    m.add("flesch_reading_ease", 206.835 - 84.6 * syllables - 1.015 * perSentence);
    addLetterFormulas(lengths.letters.mean(), perSentence, m);
    m.add("gunning_fog", 0.4 * (perSentence + 100 * complex));
    m.add("smog", std::sqrt(30 * complex * perSentence) + 3);
    addLongWordFormulas(longShare, perSentence, m);
    m.add("dale_chall", 15.79 * ratio(lengths.hardWords, words) + 0.0496 * perSentence + 3.6365);
    m.add("linsear_write", perSentence * (1 + 2 * complex) / 2);
}

void measureTags(const Passage& passage, Measures& m)
{
    using enum Tag;
    std::array<double, tagNames.size()> counts{};
    for (const Token& token : passage.tokens)
        ++counts[static_cast<std::size_t>(token.tag)];
    for (const Tag tag : {Comma, Stop, VB,  JJR, WP,  PRPS, VBN, VBG, IN, CC, JJS, PRP, MD, WRB, RB,
                          VBD,   RBR,  VBZ, NNP, POS, WDT,  DT,  CD,  NN, TO, JJ,  VBP, RP, NNS}) {
        const auto index = static_cast<std::size_t>(tag);
        m.addRate("tag_" + std::string(tagNames[index]), counts[index], passage);
    }
}

void measureWordClasses(const Passage& passage, Measures& m)
{
    const auto count = [&](const char* name, auto test) {
        m.addCount(name, countOf(passage.tokens, test));
    };
    const auto tagged = [](TagSet tags) { return [=](const Token& t) { return t.isAny(tags); }; };
    const auto isNominalisation = [](const Token& t) {
        const std::string_view text = t.text;
        const std::string_view stem = text.substr(0, text.size() - t.is(Tag::NNS));
        return stem.size() > 6 && (stem.ends_with("tion") || stem.ends_with("ment") ||
                                   stem.ends_with("ence") || stem.ends_with("ance"));
    };
    count("forms_of_be", isFormOfBe);
    count("modal_verbs", tagged(tagSet(Tag::MD)));
    count("conjunctions", tagged(tagSet(Tag::CC)));
    count("pronouns", tagged(tagSet(Tag::PRP, Tag::PRPS)));
    count("prepositions", tagged(tagSet(Tag::IN)));
    count("prepositions_and_commas", tagged(tagSet(Tag::IN, Tag::Comma)));
    count("nominalisations", isNominalisation);
    m.add("function_word_share", ratio(countOf(passage.tokens,
                                               [](const Token& t) {
                                                   return t.isWord() && !isContentWord(t) &&
                                                          !t.isAny(properNouns);
                                               }),
                                       passage.words));

    const auto openers = [&](const char* name, auto test) {
        m.addCount(name, std::ranges::count_if(passage.sentences,
                                               [&](Sentence s) { return test(s.front()); }));
    };
    openers("opens_with_pronoun", tagged(tagSet(Tag::PRP, Tag::PRPS)));
    openers("opens_with_question_word", tagged(questionWords));
    openers("opens_with_article", [](const Token& t) { return t.isAny({"the", "a", "an"}); });
    openers("opens_with_subordinator", isSubordinator);
    openers("opens_with_conjunction", tagged(tagSet(Tag::CC)));
    openers("opens_with_preposition", tagged(tagSet(Tag::IN)));
}

/// Stands in for a parser. A relative clause runs from its pronoun to the next mark, and each
/// word that opens a phrase or a clause goes one deeper until a mark or a conjunction.
void measureClauses(const Passage& passage, Measures& m)
{
    Series clausesInSentence;
    Series clauseLength;
    Series sentenceDepth;
    Series wordDepth;
    for (const Sentence sentence : passage.sentences) {
        int clauses = 0;
        int length = 0;
        int depth = 0;
        int deepest = 0;
        for (std::size_t at = 0; at < sentence.size(); ++at) {
            const Token& token = sentence[at];
            const bool relative = at > 0 && token.isAny(tagSet(Tag::WDT, Tag::WP)) &&
                                  sentence[at - 1].isAny(nouns | tagSet(Tag::Comma));
            const bool closes = token.kind == Token::Kind::Mark || at + 1 == sentence.size();
            if (length > 0 && (relative || closes))
                clauseLength.add(std::exchange(length, 0));
            clauses += relative;
            length += relative || length > 0;
            if (closes || token.is(Tag::CC))
                depth = 0;
            depth += token.isAny(questionWords | tagSet(Tag::IN, Tag::TO));
            deepest = std::max(deepest, depth);
            wordDepth.add(depth);
        }
        clausesInSentence.add(clauses);
        sentenceDepth.add(deepest);
    }
    m.addCount("clauses_per_sentence", clausesInSentence.mean());
    m.addCount("most_clauses", clausesInSentence.largest);
    m.addCount("clause_length", clauseLength.mean());
    m.addCount("sentence_depth", sentenceDepth.mean());
    m.addCount("word_depth", wordDepth.mean());
}

void measureSentiment(const Passage& passage, Measures& m)
{
    double positive = 0;
    double negative = 0;
    Series overall;
    for (const Sentence sentence : passage.sentences) {
        double sum = 0;
        int sinceNegation = 3;
        for (const Token& token : sentence) {
            // VADER's constants for a negated word, and below for squashing a sum into -1 to 1.
            sum += (token.isWord() ? valenceOf(token) : 0) * (sinceNegation++ < 3 ? -0.74 : 1);
            if (token.isAny({"not", "n't", "nt", "never", "no"}))
                sinceNegation = 0;
        }
        positive += sum > 0;
        negative += sum < 0;
        overall.add(sum / std::sqrt(sum * sum + 15));
    }
    m.add("positive_sentences", ratio(positive, overall.count));
    m.add("negative_sentences", ratio(negative, overall.count));
    m.add("neutral_sentences", ratio(overall.count - positive - negative, overall.count));
    m.add("positivity", std::max(0.0, overall.mean()));
    m.add("negativity", std::max(0.0, -overall.mean()));
}

} // namespace

void addLetterFormulas(double letters, double perSentence, Measures& measures)
{
    measures.add("automated_readability", 4.71 * letters + 0.5 * perSentence - 21.43);
    measures.add("coleman_liau", 5.88 * letters - ratio(29.6, perSentence) - 15.8);
}

void addLongWordFormulas(double longShare, double perSentence, Measures& measures)
{
    measures.add("lix", perSentence + 100 * longShare);
    measures.add("rix", longShare * perSentence);
}

void measureSurface(const Passage& passage, Measures& measures)
{
    const Lengths lengths(passage);
    measureLengths(passage, lengths, measures);
    measureReadability(lengths, measures);
    measureTags(passage, measures);
    measureWordClasses(passage, measures);
    measureClauses(passage, measures);
    measureSentiment(passage, measures);
}

} // namespace traitmark
