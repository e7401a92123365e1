#include "core/text/arabic.h"
#include "core/text/measures.h"

#include <QRegularExpression>
#include <cmath>

namespace traitmark {
namespace {

double lettersOf(const Token& word)
{
    constexpr qsizetype longestWord = 15;
    return std::min(QString::fromStdString(word.text).size(), longestWord);
}

void measureLengths(const Passage& passage, Measures& m)
{
    Series letters;
    QHash<std::uint64_t, int> uses;
    double longWords = 0;
    for (const Token& token : passage.tokens) {
        // "And" is part of the next word, even where it was typed apart.
        if (!token.isWord() || token.is("و"))
            continue;
        letters.add(lettersOf(token));
        longWords += lettersOf(token) >= 7;
        ++uses[token.hash];
    }
    Series sentenceWords;
    for (const Sentence sentence : passage.sentences)
        sentenceWords.add(wordCount(sentence));
    m.addCount("words", letters.count);
    m.addCount("characters", letters.sum);
    m.addCount("sentences", sentenceWords.count);
    m.addCount("word_types", uses.size());
    m.addCount("words_used_once", std::ranges::count(std::as_const(uses), 1));
    m.addCount("long_words", longWords);
    m.add("type_token_ratio", ratio(uses.size(), letters.count));
    m.add("word_length", letters.mean());
    m.add("word_length_variance", letters.variance());
    m.addCount("sentence_length", sentenceWords.mean());
    m.addCount("sentence_length_variance", sentenceWords.variance());

    // Only formulas of letters carry over, since Arabic leaves its short vowels unwritten.
    const double perSentence = std::min(sentenceWords.mean(), longestSentence);
    addLetterFormulas(letters.mean(), perSentence, m);
    addLongWordFormulas(ratio(longWords, letters.count), perSentence, m);
}

void measurePunctuation(const Passage& passage, Measures& m)
{
    const std::pair<const char*, std::string_view> marks[]{
        {"commas", ","},  {"full_stops", "."}, {"questions_and_exclamations", "?!"},
        {"colons", ":;"}, {"quotes", "\""},    {"brackets_and_dashes", "([-"}};
    std::vector<std::uint64_t> kinds;
    for (const auto& [name, characters] : marks) {
        const double count = countOf(
            passage.tokens, [&](const Token& token) { return characters.contains(token.text[0]); });
        m.addRate(name, count, passage);
        if (count > 0)
            kinds.push_back(characters[0]);
    }
    m.add("kinds_of_mark", kinds.size());

    Series runs;
    double run = 0;
    for (const Token& token : passage.tokens) {
        if (token.isWord())
            ++run;
        else if (run > 0)
            runs.add(std::exchange(run, 0));
    }
    if (run > 0)
        runs.add(run);
    m.addCount("words_between_marks", runs.mean());
    m.addCount("most_words_between_marks", runs.largest);
}

void measureFrequentWords(const Passage& passage, Measures& m)
{
    using enum Tag;
    const std::pair<const char*, Tag> classes[]{
        {"prepositions", IN},    {"conjunctions", CC},   {"subordinators", RP}, {"relatives", WP},
        {"question_words", WRB}, {"demonstratives", DT}, {"quantifiers", PDT},  {"pronouns", PRP},
        {"negations", UH},       {"modals", MD},         {"forms_of_kana", VB}};
    for (const auto& [name, tag] : classes)
        m.addRate(name, countOf(passage.tokens, [&](const Token& t) { return t.is(tag); }),
                  passage);

    std::vector<std::uint64_t> functionWords, stems, uncommon;
    for (const Token& token : passage.tokens) {
        if (token.spelled)
            (token.is(NN) ? stems : functionWords).push_back(token.stem);
        if (token.is(NN) && !isEverydayArabic(token))
            uncommon.push_back(token.stem);
    }
    m.addCount("function_word_types", distinctCount(functionWords));
    m.add("content_word_share", ratio(stems.size(), passage.words));
    m.add("content_range", ratio(distinctCount(stems), std::sqrt(stems.size())));
    m.addCount("uncommon_types", distinctCount(uncommon));
    m.add("uncommon_type_share", ratio(distinctCount(uncommon), distinctCount(stems)));
}

/// What is joined to words, and the signs that careful writers put on them.
void measureWordShapes(const Passage& passage, Measures& m)
{
    static const std::pair<const char*, QRegularExpression> shapes[]{
        {"joined_wa", QRegularExpression("^و..")},
        {"joined_fa", QRegularExpression("^ف(?!ي$|ي[هن])..")},
        {"joined_prepositions", QRegularExpression("^و?(?:بال|لل|كال)")},
        {"joined_pronouns", QRegularExpression("...(?:ها|هم|هن|كم|نا)$")},
        {"sound_plurals", QRegularExpression("...(?:ات|ون|ين)$")},
        {"accusatives", QRegularExpression("..[^هنمذو]ا$")},
        {"written_hamzas", QRegularExpression("[أإآؤئ]")},
        {"written_ta_marbutas", QRegularExpression("ة$")}};
    QStringList words;
    for (const Token& token : passage.tokens)
        words << QString::fromStdString(token.text);
    m.addRate("definite_words", countOf(passage.tokens, isDefinite), passage);
    for (const auto& [name, shape] : shapes)
        m.addRate(name, words.filter(shape).size(), passage);
}

} // namespace

void measureArabic(const Passage& passage, Measures& measures)
{
    measureLengths(passage, measures);
    measurePunctuation(passage, measures);
    measureFrequentWords(passage, measures);
    measureVariety(passage, measures);
    measureWordShapes(passage, measures);

    const std::vector<ArabicConnective> connectives = arabicConnectivesIn(passage);
    for (std::size_t kind = 0; const std::string_view name : ArabicConnective::kinds) {
        measures.addRate("connectives_of_" + std::string(name),
                         std::ranges::count(connectives, kind++, &ArabicConnective::kind), passage);
    }
    const std::vector<ArabicSlip> slips = arabicSlipsIn(passage);
    for (int kind = 0; const std::string_view name : ArabicSlip::names) {
        const auto count =
            std::ranges::count(slips, static_cast<ArabicSlip::Kind>(kind++), &ArabicSlip::kind);
        measures.addRate("slip_" + std::string(name), count, passage);
    }
    measures.addRate("slips", slips.size(), passage);
}

} // namespace traitmark
