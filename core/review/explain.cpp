#include "core/review/explain.h"

#include "core/domain/error.h"
#include "core/domain/parallel.h"
#include "core/review/copying.h"
#include "core/review/language.h"
#include "core/review/topic.h"
#include "core/text/arabic.h"
#include "core/text/measures.h"
#include "core/text/prose.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>
#include <iterator>
#include <map>
#include <ranges>

namespace traitmark {
namespace {

/// One thing, as measured in one essay.
struct Finding {
    double value = 0;
    std::vector<Span> spans;
};

struct Aspect {
    const char* kind;
    /// The starts of the names of the traits that it bears on, besides an overall one.
    const char* traits;
    /// What is said of an essay above its class, and of one below.
    const char* above;
    const char* below;
    /// The figures: the essay's, then the class's.
    const char* figures;
    bool moreIsBetter;
    /// A smaller difference is not worth a teacher's time.
    double leastDifference;
};

constexpr const char* perHundred =
    QT_TRANSLATE_NOOP("traitmark", "%1 per 100 words, where the class typically has %2.");

const auto aspects = std::to_array<Aspect>({
    {"length", "content|idea|develop|evidence|support|detail|organi|prompt|narrat|voice|focus",
     QT_TRANSLATE_NOOP("traitmark", "Longer than most"),
     QT_TRANSLATE_NOOP("traitmark", "Shorter than most"),
     QT_TRANSLATE_NOOP("traitmark", "%1 words, where the class typically has %2."), true, 25},
    {"spelling", "convention|mechanic|spell|vocab|word|language",
     QT_TRANSLATE_NOOP("traitmark", "More words that are not in the dictionary"),
     QT_TRANSLATE_NOOP("traitmark", "Fewer words that are not in the dictionary"), perHundred,
     false, 0.8},
    {"punctuation", "convention|mechanic|punct|capital",
     QT_TRANSLATE_NOOP("traitmark", "More likely slips in capitals and punctuation"),
     QT_TRANSLATE_NOOP("traitmark", "Fewer likely slips in capitals and punctuation"), perHundred,
     false, 0.8},
    {"grammar", "gramm|usage|syntax|phras|convention|language|sentence",
     QT_TRANSLATE_NOOP("traitmark", "More likely slips in grammar"),
     QT_TRANSLATE_NOOP("traitmark", "Fewer likely slips in grammar"), perHundred, false, 0.6},
    {"run_ons", "syntax|sentence|fluen|gramm|convention|mechanic|punct|cohe|organi|style",
     QT_TRANSLATE_NOOP("traitmark", "More in sentences that are very long or seem to run on"),
     QT_TRANSLATE_NOOP("traitmark", "Less in sentences that are very long or seem to run on"),
     QT_TRANSLATE_NOOP("traitmark", "%1% of its words, where the class typically has %2%."), false,
     15},
    {"repetition", "vocab|word|phras|style|cohe|content|idea|develop|fluen|voice|language",
     QT_TRANSLATE_NOOP("traitmark", "More repetition of its own phrases"),
     QT_TRANSLATE_NOOP("traitmark", "Less repetition of its own phrases"),
     QT_TRANSLATE_NOOP("traitmark", "%1% of its words, where the class typically has %2%."), false,
     5},
    {"word_variety", "vocab|word|phras|style|voice|language",
     QT_TRANSLATE_NOOP("traitmark", "More varied words"),
     QT_TRANSLATE_NOOP("traitmark", "Less varied words"),
     QT_TRANSLATE_NOOP("traitmark",
                       "%1 different ones in every 50, where the class typically has %2."),
     true, 2},
    {"advanced_words", "vocab|word|phras|style|voice|language|content|idea",
     QT_TRANSLATE_NOOP("traitmark", "More words from beyond everyday vocabulary"),
     QT_TRANSLATE_NOOP("traitmark", "Fewer words from beyond everyday vocabulary"), perHundred,
     true, 1.5},
    {"connectives", "cohe|organi|structure|transition|fluen|flow",
     QT_TRANSLATE_NOOP("traitmark", "More linking words, such as “however” and “for example”"),
     QT_TRANSLATE_NOOP("traitmark", "Fewer linking words, such as “however” and “for example”"),
     perHundred, true, 0.5},
    {"arabic_spelling", "convention|mechanic|spell|language",
     QT_TRANSLATE_NOOP("traitmark", "More likely slips in hamza, ta marbuta and common words"),
     QT_TRANSLATE_NOOP("traitmark", "Fewer likely slips in hamza, ta marbuta and common words"),
     perHundred, false, 1.5},
    {"colloquial", "vocab|word|phras|style|voice|language|gramm|usage",
     QT_TRANSLATE_NOOP("traitmark", "More colloquial words"),
     QT_TRANSLATE_NOOP("traitmark", "Fewer colloquial words"), perHundred, false, 0.8},
    {"arabic_connectives", "cohe|organi|structure|transition|fluen|flow",
     QT_TRANSLATE_NOOP("traitmark", "More linking words and phrases"),
     QT_TRANSLATE_NOOP("traitmark", "Fewer linking words and phrases"), perHundred, true, 1},
});

/// The essay with all but its prose blanked out, so that places in it are places in Essay::text.
QString proseInPlace(const QString& essayText)
{
    QString text(essayText.size(), u' ');
    for (const Span span : proseSpans(essayText))
        text.replace(span.start, span.length, essayText.constData() + span.start, span.length);
    return text;
}

/// By Aspect::kind.
using Findings = std::map<std::string_view, Finding>;

Finding rateOf(std::vector<Span> spans, const Passage& passage)
{
    return {100.0 * spans.size() / passage.words, std::move(spans)};
}

Finding shareOf(std::vector<Span> spans, const Passage& passage, QStringView text)
{
    double words = 0;
    for (const Span span : spans)
        words += wordCount(tokensOf(text.sliced(span.start, span.length)));
    return {100 * words / passage.words, std::move(spans)};
}

Finding connectivesOf(const Passage& passage)
{
    std::vector<Span> spans;
    std::ranges::transform(connectivesIn(passage), std::back_inserter(spans), spanOf);
    return rateOf(spans, passage);
}

Findings englishFindings(const Passage& passage, QStringView text)
{
    const std::vector<Slip> all = slipsIn(passage);
    const auto slips = [&](Slip::Kind first, Slip::Kind last) {
        std::vector<Span> spans;
        for (const Slip& slip : all) {
            // The rule for missing articles is wrong too often to point at a student's words.
            if (slip.kind >= first && slip.kind <= last && slip.kind != Slip::Kind::MissingArticle)
                spans.push_back(slip.span);
        }
        std::ranges::stable_sort(spans, {}, &Span::start);
        return spans;
    };
    std::vector<Span> advanced;
    for (const Token& token : passage.tokens) {
        // "Student" is on no list of easy words, but is everyday to students.
        constexpr double everyday = 3e-4;
        if (isAdvancedWord(token) && TopicModel::shipped().usual.value(familyOf(token)) < everyday)
            advanced.push_back(token.span);
    }
    using enum Slip::Kind;
    return {{"spelling", rateOf(slips(Spelling, Spelling), passage)},
            {"punctuation", rateOf(slips(Apostrophe, MissingComma), passage)},
            {"grammar", rateOf(slips(Agreement, WrongWord), passage)},
            {"run_ons", shareOf(slips(RunOn, CommaSplice), passage, text)},
            {"advanced_words", rateOf(advanced, passage)},
            {"connectives", connectivesOf(passage)}};
}

Findings arabicFindings(const Passage& passage)
{
    std::vector<Span> spelling;
    std::vector<Span> colloquial;
    for (const ArabicSlip& slip : arabicSlipsIn(passage)) {
        // Many writers set "and" apart on purpose, so it is no slip to point at.
        if (slip.kind != ArabicSlip::Kind::Detached)
            (slip.kind == ArabicSlip::Kind::Colloquial ? colloquial : spelling)
                .push_back(slip.span);
    }
    return {{"arabic_spelling", rateOf(spelling, passage)},
            {"colloquial", rateOf(colloquial, passage)},
            {"arabic_connectives", connectivesOf(passage)}};
}

/// None for an essay that is too short to say anything of, or not in its language after all.
Findings findingsIn(const QString& essayText, EssayLanguage language)
{
    constexpr int fewestWords = 10;
    const QString text = proseInPlace(essayText);
    const Passage passage(text, language);
    if (passage.words < fewestWords || languageFlag(passage).value_or(Flag()).withholds)
        return {};
    Findings findings = language == EssayLanguage::Arabic ? arabicFindings(passage)
                                                          : englishFindings(passage, text);
    findings["length"] = {static_cast<double>(passage.words)};
    findings["repetition"] = shareOf(repeatedSpans(passage.tokens, 5), passage, text);
    findings["word_variety"] = {50 * wordVariety(passage)};
    return findings;
}

bool bearsOn(const Aspect& aspect, const QString& trait)
{
    const QString pattern = QString("\\b(overall|holistic|total|%1)").arg(aspect.traits);
    return trait.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

QString figure(double value)
{
    return QLocale().toString(value, 'f', value > 0 && value < 10 ? 1 : 0);
}

} // namespace

Explainer::Explainer(const QStringList& classTexts)
{
    constexpr std::size_t largestSample = 300;
    const std::size_t size = classTexts.size();
    std::vector<std::pair<EssayLanguage, Findings>> essays(std::min(size, largestSample));
    parallelFor(essays.size(), [&](std::size_t i) {
        const QString& text = classTexts[static_cast<qsizetype>(i * size / essays.size())];
        const EssayLanguage language = languageOf(text);
        essays[i] = {language, findingsIn(text, language)};
    });
    for (const auto& [language, findings] : essays) {
        for (const auto& [kind, finding] : findings)
            m_values[{language, kind}].push_back(finding.value);
    }
    std::ranges::for_each(m_values | std::views::values, std::ranges::sort);
}

std::vector<Observation> Explainer::explain(const QString& essayText, const QString& trait) const
{
    constexpr std::size_t fewestEssays = 5;
    constexpr std::size_t mostObservations = 4;
    const EssayLanguage language = languageOf(essayText);
    const Findings findings = findingsIn(essayText, language);
    std::multimap<double, Observation, std::greater<>> ranked;
    for (const Aspect& aspect : aspects) {
        const auto usual = m_values.find({language, aspect.kind});
        if (!findings.contains(aspect.kind) || usual == m_values.end() ||
            usual->second.size() < fewestEssays)
            continue;
        const std::vector<double>& values = usual->second;
        const auto& [value, spans] = findings.at(aspect.kind);
        const double low = values[values.size() / 4];
        const double typical = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
        const double high = values[values.size() - 1 - values.size() / 4];
        const double difference = std::abs(value - typical);
        if ((value > low && value < high) || difference < aspect.leastDifference ||
            !bearsOn(aspect, trait))
            continue;
        const bool above = value > typical;
        const QString text =
            Tr::tr("%1: %2").arg(Tr::tr(above ? aspect.above : aspect.below),
                                 Tr::tr(aspect.figures).arg(figure(value), figure(typical)));
        ranked.emplace(difference / (high - low + aspect.leastDifference),
                       Observation{aspect.kind, text, above == aspect.moreIsBetter,
                                   above ? spans : std::vector<Span>()});
    }
    std::vector<Observation> observations;
    for (auto& [distance, observation] : ranked) {
        if (observations.size() < mostObservations)
            observations.push_back(std::move(observation));
    }
    return observations;
}

} // namespace traitmark
