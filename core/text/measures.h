#pragma once

#include "core/text/passage.h"
#include "core/text/slips.h"

namespace traitmark {

/// Named numbers about a passage. Every passage gets the same names in the same order.
struct Measures {
    std::vector<std::string> names;
    std::vector<float> values;

    void add(std::string name, double value);
    /// Adds its logarithm, so that no length of essay is far beyond those that a model has seen.
    void addCount(std::string name, double count);
    /// Adds the root of the count per hundred words, which evens out the spread of rare events.
    void addRate(std::string name, double count, const Passage& passage);
};

/// A quotient that is 0 where there is nothing to divide by.
inline double ratio(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

/// The mean and spread of a series.
struct Series {
    double count = 0;
    double sum = 0;
    double squares = 0;
    double largest = 0;

    void add(double value)
    {
        ++count;
        sum += value;
        squares += value * value;
        largest = std::max(largest, value);
    }
    double mean() const { return ratio(sum, count); }
    double variance() const { return std::max(0.0, ratio(squares, count) - mean() * mean()); }
};

template <typename Test>
double countOf(std::span<const Token> tokens, Test test)
{
    return static_cast<double>(std::ranges::count_if(tokens, test));
}

double distinctCount(std::vector<std::uint64_t> hashes);

/// Ridley's features: lengths, readability, parts of speech, clauses and sentiment.
void measureSurface(const Passage& passage, Measures& measures);
/// Slips, and how usual the order of words is.
void measureAccuracy(const Passage& passage, Measures& measures);
/// The range and rarity of the words.
void measureVocabulary(const Passage& passage, Measures& measures);
/// Connectives, repetition and the variety of sentences, in either language.
void measureCohesion(const Passage& passage, Measures& measures);
/// The part of measureVocabulary() that suits either language.
void measureVariety(const Passage& passage, Measures& measures);
/// All of an Arabic passage's features but its cohesion.
void measureArabic(const Passage& passage, Measures& measures);

/// The readability formulas were not made for a page without a full stop.
inline constexpr double longestSentence = 60;
/// Those that go by the letters in a word and the words in a sentence, and those that go by the
/// share of words with seven letters or more.
void addLetterFormulas(double letters, double perSentence, Measures& measures);
void addLongWordFormulas(double longShare, double perSentence, Measures& measures);

/// The share of different words in each run of fifty, on average (MATTR).
double wordVariety(const Passage& passage);
/// The words and phrases that link ideas, such as "however" and "for example".
std::vector<Sentence> connectivesIn(const Passage& passage);
/// A correctly spelled word that is neither on the easy list nor frequent in the treebank.
bool isAdvancedWord(const Token& token);

} // namespace traitmark
