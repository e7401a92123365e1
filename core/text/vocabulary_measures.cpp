#include "core/text/english.h"
#include "core/text/measures.h"

#include <cmath>

namespace traitmark {
namespace {

/// The correctly spelled words, each as a number below the count of different ones. A misspelling
/// must not pass for a new word.
std::vector<int> numberedWords(const Passage& passage)
{
    QHash<std::uint64_t, int> numbers;
    std::vector<int> words;
    for (const Token& token : passage.tokens) {
        if (!token.spelled)
            continue;
        int& number = numbers[token.hash];
        number = number > 0 ? number : static_cast<int>(numbers.size());
        words.push_back(number - 1);
    }
    return words;
}

/// McCarthy's MTLD: the mean length of a run of words before its variety falls to 0.72.
double runLength(const std::vector<int>& words)
{
    constexpr double floor = 0.72;
    std::vector<int> lastRun(words.size(), -1);
    int runs = 0;
    double length = 0;
    double types = 0;
    for (const int word : words) {
        ++length;
        types += std::exchange(lastRun[word], runs) != runs;
        if (types / length <= floor) {
            ++runs;
            length = types = 0;
        }
    }
    return words.size() / std::max(1.0, runs + ratio(length - types, length) / (1 - floor));
}

void measureFrequencies(const Passage& passage, Measures& m)
{
    QHash<std::uint64_t, int> uses;
    // The lowest treebank frequency of each band.
    constexpr std::array bands{200, 50, 12, 3, 0};
    std::array<double, bands.size()> inBand{};
    double tokens = 0;
    double tokenLogs = 0;
    double typeLogs = 0;
    double typeLetters = 0;
    double advanced = 0;
    int mostUses = 0;
    for (const Token& token : passage.tokens) {
        if (!token.spelled || !isContentWord(token))
            continue;
        ++tokens;
        tokenLogs += std::log1p(token.frequency);
        const int count = ++uses[stemOf(token)];
        mostUses = std::max(mostUses, count);
        if (count > 1)
            continue;
        typeLogs += std::log1p(token.frequency);
        typeLetters += token.text.size();
        advanced += isAdvancedWord(token);
        ++inBand[std::ranges::count_if(bands, [&](int low) { return token.frequency < low; })];
    }
    const double types = uses.size();
    m.add("content_word_frequency", ratio(tokenLogs, tokens));
    m.add("content_type_frequency", ratio(typeLogs, types));
    m.add("content_type_length", ratio(typeLetters, types));
    for (std::size_t band = 0; band < bands.size(); ++band)
        m.add("frequency_band_" + std::to_string(band + 1), ratio(inBand[band], types));
    m.addCount("advanced_types", advanced);
    m.add("advanced_type_share", ratio(advanced, types));
    m.add("content_range", ratio(types, std::sqrt(tokens)));
    m.add("favourite_word_share", ratio(mostUses, tokens));
}

} // namespace

bool isAdvancedWord(const Token& token)
{
    return token.spelled && token.frequency < 25 && token.text.size() > 4 && isContentWord(token) &&
           !isEasyWord(token.text);
}

double wordVariety(const Passage& passage)
{
    const std::vector<int> words = numberedWords(passage);
    const std::size_t window = std::min<std::size_t>(50, words.size());
    std::vector<int> uses(words.size());
    double types = 0;
    double sum = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
        types += uses[words[at]]++ == 0;
        if (at >= window)
            types -= --uses[words[at - window]] == 0;
        if (at + 1 >= window)
            sum += types;
    }
    return ratio(sum, static_cast<double>(window * (words.size() - window + 1)));
}

void measureVariety(const Passage& passage, Measures& measures)
{
    measures.add("word_variety", wordVariety(passage));
    measures.addCount("varied_run_length", runLength(numberedWords(passage)));
}

void measureVocabulary(const Passage& passage, Measures& measures)
{
    measureVariety(passage, measures);
    measureFrequencies(passage, measures);

    const auto range = [&](const char* name, TagSet tags) {
        std::vector<std::uint64_t> stems;
        for (const Token& token : passage.tokens) {
            if (token.spelled && token.isAny(tags))
                stems.push_back(stemOf(token));
        }
        measures.add(name, ratio(distinctCount(stems), std::sqrt(passage.words)));
    };
    range("verb_range", verbs);
    range("adjective_range", adjectives);
    range("adverb_range", adverbs);
    range("preposition_range", tagSet(Tag::IN, Tag::RP));
    range("modal_range", tagSet(Tag::MD));
}

} // namespace traitmark
