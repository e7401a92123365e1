#include "core/text/arabic.h"
#include "core/text/hash.h"
#include "core/text/measures.h"

#include <cmath>
#include <iterator>

namespace traitmark {
namespace {

using Hashes = std::vector<std::uint64_t>;

/// How many tokens at the start of `rest` make a connective; 0 for none.
std::size_t connectiveLength(Sentence rest, bool opensSentence)
{
    const Token& word = rest[0];
    if (word.isAny(tagSet(Tag::RB, Tag::IN)) &&
        word.isAny({"however",      "therefore", "furthermore", "moreover",   "finally",
                    "lastly",       "firstly",   "secondly",    "thirdly",    "additionally",
                    "consequently", "although",  "though",      "instead",    "meanwhile",
                    "nevertheless", "otherwise", "thus",        "unless",     "whereas",
                    "despite",      "similarly", "likewise",    "eventually", "ultimately",
                    "besides",      "hence"}))
        return 1;
    if (rest.size() < 3)
        return 0;
    if (opensSentence && (word.isAny({"also", "another", "yet", "while", "then"}) ||
                          (word.isAny({"first", "second", "third", "next", "overall", "last"}) &&
                           rest[1].isAny({",", "of"}))))
        return 1;
    const Token& second = rest[1];
    const Token& third = rest[2];
    if ((word.is("for") && second.isAny({"example", "instance"})) ||
        (word.is("in") &&
         second.isAny({"conclusion", "addition", "fact", "contrast", "summary"})) ||
        (word.is("such") && second.is("as")) || (word.is("due") && second.is("to")) ||
        (word.is("to") && second.isAny({"conclude", "summarize", "illustrate"})) ||
        (word.is("not") && second.is("only")) || (word.is("rather") && second.is("than")))
        return 2;
    if ((word.is("as") && third.is("result")) || (word.is("in") && second.is("order")) ||
        (word.is("the") && second.is("other") && third.is("hand")) ||
        (word.is("to") && second.is("begin") && third.is("with")))
        return 3;
    return 0;
}

Hashes contentStems(Sentence tokens)
{
    Hashes stems;
    for (const Token& token : tokens) {
        if (isContentWord(token))
            stems.push_back(stemOf(token));
    }
    std::ranges::sort(stems);
    stems.erase(std::ranges::unique(stems).begin(), stems.end());
    return stems;
}

double overlap(const Hashes& first, const Hashes& second)
{
    Hashes shared;
    std::ranges::set_intersection(first, second, std::back_inserter(shared));
    return ratio(shared.size(), std::sqrt(1.0 * first.size() * second.size()));
}

void measureLinks(const Passage& passage, Measures& m)
{
    Hashes connectives;
    for (const Sentence connective : connectivesIn(passage))
        connectives.push_back(joined(connective.front().hash, connective.back().hash));
    m.addRate("connectives", connectives.size(), passage);
    m.addCount("connective_types", distinctCount(connectives));
    const auto isPlainLink = [](const Token& t) { return t.isAny({"because", "so", "but"}); };
    if (passage.language == EssayLanguage::English)
        m.addRate("plain_links", countOf(passage.tokens, isPlainLink), passage);

    double neighbours = 0;
    Hashes previous;
    for (const Sentence sentence : passage.sentences) {
        Hashes stems = contentStems(sentence);
        neighbours += overlap(previous, stems);
        previous = std::move(stems);
    }
    m.add("neighbour_overlap", ratio(neighbours, passage.sentences.size() - 1.0));
    const Sentence all = passage.tokens;
    m.add("opening_and_close_overlap",
          overlap(contentStems(all.first(all.size() / 5)), contentStems(all.last(all.size() / 5))));
}

void measureRepeats(const Passage& passage, Measures& m)
{
    Hashes words;
    for (const Token& token : passage.tokens) {
        if (token.isWord())
            words.push_back(token.hash);
    }
    // After each round, the hash of the run of `length` words from each place.
    Hashes runs = words;
    for (std::size_t length = 2; length <= 4; ++length) {
        runs.resize(words.size() >= length ? words.size() - length + 1 : 0);
        for (std::size_t at = 0; at < runs.size(); ++at)
            runs[at] = joined(runs[at], words[at + length - 1]);
        if (length != 3)
            m.addRate("repeated_runs_of_" + std::to_string(length),
                      runs.size() - distinctCount(runs), passage);
    }
}

void measureSentences(const Passage& passage, Measures& m)
{
    Hashes openers;
    double longest = 0;
    double inLong = 0;
    double passives = 0;
    double commaOpenings = 0;
    for (const Sentence sentence : passage.sentences) {
        const int words = wordCount(sentence);
        openers.push_back(sentence[0].hash);
        longest = std::max<double>(longest, words);
        inLong += words > 40 ? words : 0;
        commaOpenings += countOf(sentence.first(std::min<std::size_t>(5, sentence.size())),
                                 [](const Token& t) { return t.is(","); }) > 0;
        for (std::size_t at = 1; at < sentence.size(); ++at)
            passives += sentence[at].is(Tag::VBN) && sentence[at - 1].isAny(verbs | adverbs);
    }
    const double sentences = passage.sentences.size();
    m.add("opener_variety", ratio(distinctCount(openers), sentences));
    m.addCount("longest_sentence", longest);
    m.add("share_in_long_sentences", ratio(inLong, passage.words));
    m.add("openings_with_comma", ratio(commaOpenings, sentences));
    if (passage.language != EssayLanguage::English)
        return;
    m.addRate("passives_and_perfects", passives, passage);
    m.addRate("contractions",
              countOf(passage.tokens,
                      [](const Token& t) {
                          return t.text.contains('\'') && t.kind == Token::Kind::Ending;
                      }),
              passage);
}

} // namespace

std::vector<Sentence> connectivesIn(const Passage& passage)
{
    std::vector<Sentence> connectives;
    if (passage.language == EssayLanguage::Arabic) {
        std::ranges::transform(arabicConnectivesIn(passage), std::back_inserter(connectives),
                               &ArabicConnective::tokens);
        return connectives;
    }
    for (const Sentence sentence : passage.sentences) {
        for (std::size_t at = 0; at < sentence.size(); ++at) {
            if (const std::size_t length = connectiveLength(sentence.subspan(at), at == 0))
                connectives.push_back(sentence.subspan(at, length));
        }
    }
    return connectives;
}

void measureCohesion(const Passage& passage, Measures& measures)
{
    measureLinks(passage, measures);
    measureRepeats(passage, measures);
    measureSentences(passage, measures);
}

} // namespace traitmark
