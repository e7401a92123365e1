#include "core/review/explain.h"

#include "core/domain/error.h"
#include "core/domain/parallel.h"
#include "core/review/copying.h"
#include "core/review/language.h"
#include "core/review/topic.h"
#include "core/text/measures.h"
#include "core/text/prose.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>
#include <iterator>
#include <map>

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

/// In the order of findingsIn().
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
});

/// The essay with all but its prose blanked out, so that places in it are places in Essay::text.
QString proseInPlace(const QString& essayText)
{
    QString text(essayText.size(), u' ');
    for (const Span span : proseSpans(essayText))
        text.replace(span.start, span.length, essayText.constData() + span.start, span.length);
    return text;
}

/// One for each aspect; none for an essay that is too short to say anything of, or not English.
std::vector<Finding> findingsIn(const QString& essayText)
{
    constexpr int fewestWords = 10;
    const QString text = proseInPlace(essayText);
    const Passage passage(text);
    if (passage.words < fewestWords || languageFlag(passage).value_or(Flag()).withholds)
        return {};

    const auto rate = [&](std::vector<Span> spans) {
        return Finding{100.0 * spans.size() / passage.words, std::move(spans)};
    };
    const auto share = [&](std::vector<Span> spans) {
        double words = 0;
        for (const Span span : spans)
            words += wordCount(tokensOf(QStringView(text).sliced(span.start, span.length)));
        return Finding{100 * words / passage.words, std::move(spans)};
    };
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
    std::vector<Span> connectives;
    std::ranges::transform(connectivesIn(passage), std::back_inserter(connectives), spanOf);

    using enum Slip::Kind;
    return {{static_cast<double>(passage.words)},
            rate(slips(Spelling, Spelling)),
            rate(slips(Apostrophe, MissingComma)),
            rate(slips(Agreement, WrongWord)),
            share(slips(RunOn, CommaSplice)),
            share(repeatedSpans(passage.tokens, 5)),
            {50 * wordVariety(passage)},
            rate(advanced),
            rate(connectives)};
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

Explainer::Explainer(const QStringList& classTexts) : m_values(aspects.size())
{
    constexpr std::size_t largestSample = 300;
    const std::size_t size = classTexts.size();
    std::vector<std::vector<Finding>> essays(std::min(size, largestSample));
    parallelFor(essays.size(), [&](std::size_t i) {
        essays[i] = findingsIn(classTexts[static_cast<qsizetype>(i * size / essays.size())]);
    });
    for (const std::vector<Finding>& findings : essays) {
        for (std::size_t aspect = 0; aspect < findings.size(); ++aspect)
            m_values[aspect].push_back(findings[aspect].value);
    }
    std::ranges::for_each(m_values, std::ranges::sort);
}

std::vector<Observation> Explainer::explain(const QString& essayText, const QString& trait) const
{
    constexpr std::size_t smallestClass = 5;
    constexpr std::size_t mostObservations = 4;
    if (m_values.empty() || m_values.front().size() < smallestClass)
        return {};

    std::multimap<double, Observation, std::greater<>> ranked;
    const std::vector<Finding> findings = findingsIn(essayText);
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const Aspect& aspect = aspects[i];
        const std::vector<double>& values = m_values[i];
        const double value = findings[i].value;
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
                                   above ? findings[i].spans : std::vector<Span>()});
    }
    std::vector<Observation> observations;
    for (auto& [distance, observation] : ranked) {
        if (observations.size() < mostObservations)
            observations.push_back(std::move(observation));
    }
    return observations;
}

} // namespace traitmark
