#include "core/text/english.h"
#include "core/text/measures.h"

#include <cmath>

namespace traitmark {
namespace {

void measureSlips(const Passage& passage, Measures& m)
{
    const std::vector<Slip> slips = slipsIn(passage);
    std::array<double, Slip::names.size()> counts{};
    for (const Slip& slip : slips)
        ++counts[static_cast<std::size_t>(slip.kind)];
    for (std::size_t kind = 0; kind < counts.size(); ++kind)
        m.addRate("slips_" + std::string(Slip::names[kind]), counts[kind], passage);

    const auto between = [&](Slip::Kind first, Slip::Kind last) {
        return std::ranges::count_if(slips,
                                     [&](Slip s) { return s.kind >= first && s.kind <= last; });
    };
    m.addRate("slips_of_mechanics", between(Slip::Kind::Spelling, Slip::Kind::MissingComma),
              passage);
    m.addRate("slips_of_grammar", between(Slip::Kind::Agreement, Slip::Kind::WrongWord), passage);
    m.addCount("misspellings", counts[static_cast<std::size_t>(Slip::Kind::Spelling)]);
    m.add("kinds_of_slip",
          std::ranges::count_if(counts, [&](double count) { return count * 400 > passage.words; }));

    double cleanWords = 0;
    auto slip = slips.begin();
    for (const Sentence sentence : passage.sentences) {
        const auto first = slip;
        while (slip != slips.end() && slip->span.start < sentence.back().span.end())
            ++slip;
        cleanWords += slip == first ? wordCount(sentence) : 0;
    }
    m.add("share_in_clean_sentences", ratio(cleanWords, passage.words));
    m.addCount("words_in_clean_sentences", cleanWords);
}

void measureOrder(const Passage& passage, Usage::View view, const std::string& name, Measures& m)
{
    // A token this much less likely in its place than anywhere, in nats, is out of place.
    constexpr double outOfPlace = -2;
    double inPlace = 0;
    double gain = 0;
    double misplaced = 0;
    for (const Sentence sentence : passage.sentences) {
        for (const Usage::Odds& odds : English::shipped().usage.odds(sentence, view)) {
            inPlace += odds.inPlace;
            gain += odds.inPlace - odds.anywhere;
            misplaced += odds.inPlace - odds.anywhere < outOfPlace;
        }
    }
    m.add(name + "_log_probability", ratio(inPlace, passage.tokens.size()));
    m.add(name + "_order_gain", ratio(gain, passage.tokens.size()));
    m.addRate(name + "_out_of_place", misplaced, passage);
}

void measurePairs(const Passage& passage, Measures& m)
{
    const Usage& usage = English::shipped().usage;
    double pairs = 0;
    double known = 0;
    double oddness = 0;
    double common = 0;
    double commonKnown = 0;
    std::vector<std::uint64_t> setPhrases;
    for (const Sentence sentence : passage.sentences) {
        for (std::size_t at = 1; at < sentence.size(); ++at) {
            const Token& first = sentence[at - 1];
            const Token& second = sentence[at];
            const bool seen = usage.hasPair(first, second);
            const double chance = usage.pairsByChance(first, second);
            ++pairs;
            known += seen;
            common += chance > 0.5;
            commonKnown += chance > 0.5 && seen;
            oddness += seen ? 0 : std::log1p(chance);
            if (seen && chance < 0.1)
                setPhrases.push_back(first.hash ^ second.hash);
        }
    }
    m.add("known_pairs", ratio(known, pairs));
    m.add("known_pairs_of_common_words", ratio(commonKnown, common));
    m.addRate("odd_pairs", oddness, passage);
    m.addRate("set_phrases", distinctCount(setPhrases), passage);
}

void measureConfidence(const Passage& passage, Measures& m)
{
    constexpr int sure = 100;
    constexpr int unsure = 25;
    double margins = 0;
    for (const Token& token : passage.tokens)
        margins += std::min(token.margin, sure);
    m.add("tagger_confidence", ratio(margins / sure, passage.tokens.size()));
    m.addRate("unsure_tags",
              countOf(passage.tokens, [](const Token& t) { return t.margin < unsure; }), passage);
}

} // namespace

void measureAccuracy(const Passage& passage, Measures& measures)
{
    measureSlips(passage, measures);
    measureOrder(passage, Usage::View::Tags, "tags", measures);
    measureOrder(passage, Usage::View::Skeleton, "skeleton", measures);
    measurePairs(passage, measures);
    measureConfidence(passage, measures);
}

} // namespace traitmark
