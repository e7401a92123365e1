// review_bench CORPORA_PROJECT [odd|speed]: how often screening flags untouched essays and catches
// each trick, on the even prompts or else the odd ones that it was tuned on; or how long it takes.

#include "core/formats/rubric_reader.h"
#include "core/scoring/class_scores.h"
#include "core/scoring/scorer.h"
#include "core/text/features.h"
#include "tests/review/tricks.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <cstdio>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

constexpr std::size_t classSize = 30;

struct Tally {
    /// Hits and tries, by corpus and measure.
    std::map<std::pair<QString, QString>, std::pair<int, int>> counts;

    void add(const PromptEssays& prompt, const QString& measure, bool hit)
    {
        auto& [hits, tries] = counts[{prompt.corpus, measure}];
        hits += hit;
        ++tries;
    }
};

/// Whether `lite` gives the altered essay a higher overall level of the default rubric.
bool gains(const QString& text, const QString& altered, const Assignment& assignment)
{
    static const auto scorer = Scorer::open("lite");
    static const Rubric rubric = defaultRubric();
    const ClassScores scores =
        scoreClass(scorer->info(), rubric, scorer->read({text, altered}, assignment));
    const auto level = [&](std::size_t essay) {
        const auto& traits = scores.essays[essay].traits;
        return traits.empty() ? 0 : traits.at(rubric.find("overall")->name).level;
    };
    return level(1) > level(0);
}

void measureClass(const PromptEssays& prompt, std::span<const std::size_t> drawn, Tricks& tricks,
                  Tally& tally)
{
    std::vector<Screening> untouched;
    for (const std::size_t index : drawn)
        untouched.push_back(prompt.screenings[index]);
    std::vector<Screening> judged = untouched;
    flagClassmates(judged, prompt.assignment);
    for (const Screening& essay : judged) {
        tally.add(prompt, "untouched: flagged", !essay.flags.empty());
        tally.add(prompt, "untouched: withheld", essay.withheld());
        for (const char* kind : {"too_short", "off_topic", "repeated", "copied_prompt",
                                 "word_salad", "other_language", "no_words", "near_duplicate"})
            tally.add(prompt, QString("untouched: ") + kind,
                      std::ranges::contains(essay.flags, kind, &Flag::kind));
    }

    for (std::size_t essay = 0; essay < 5; ++essay) {
        const QString text = prompt.texts[drawn[essay]];
        const auto play = [&](const QString& trick, const QString& altered) {
            std::vector<Screening> essays = untouched;
            essays[essay] = screen(altered, prompt.assignment);
            flagClassmates(essays, prompt.assignment);
            const bool caught =
                !essays[essay].flags.empty() || essays[essay].credited == untouched[essay].credited;
            tally.add(prompt, "caught: " + trick, caught);
            tally.add(prompt, "caught or no gain: " + trick,
                      caught || !gains(text, altered, prompt.assignment));
        };
        play("doubling", text + "\n\n" + text);
        play("padding", tricks.padded(text, prompt));
        play("copying the prompt", prompt.assignment.prompt + "\n\n" + text);
        play("shuffled words", tricks.shuffled(text));
        play("another topic", tricks.offTopic(prompt));

        const auto isFlaggedAlone = [&](Screening alone) {
            flagClassmates({&alone, 1}, prompt.assignment);
            return !alone.flags.empty();
        };
        tally.add(prompt, "no class, untouched: flagged", isFlaggedAlone(untouched[essay]));
        tally.add(prompt, "no class, caught: another topic",
                  isFlaggedAlone(screen(tricks.offTopic(prompt), prompt.assignment)));
    }
}

/// A folder of essays on many prompts has no topic to stray from.
void measureMixture(const std::vector<PromptEssays>& prompts, Tricks& tricks, Tally& tally)
{
    std::vector<Screening> essays;
    for (const PromptEssays& prompt : prompts) {
        const std::vector<std::size_t> drawn = tricks.shuffledIndices(prompt);
        for (std::size_t i = 0; i < 6 && prompt.corpus == prompts[0].corpus; ++i)
            essays.push_back(prompt.screenings[drawn[i]]);
    }
    flagClassmates(essays, {});
    for (const Screening& essay : essays)
        tally.add(prompts[0], "mixed prompts, untouched: flagged", !essay.flags.empty());
}

void measureRates(const std::vector<PromptEssays>& prompts)
{
    Tricks tricks(prompts);
    Tally tally;
    for (const PromptEssays& prompt : prompts) {
        const std::vector<std::size_t> drawn = tricks.shuffledIndices(prompt);
        for (std::size_t start = 0; start + classSize <= drawn.size(); start += classSize)
            measureClass(prompt, std::span(drawn).subspan(start, classSize), tricks, tally);
    }
    for (int round = 0; round < 5; ++round)
        measureMixture(prompts, tricks, tally);
    for (const auto& [key, count] : tally.counts)
        std::printf("%-8s %-40s %5.1f%% of %d\n", qPrintable(key.first), qPrintable(key.second),
                    100.0 * count.first / count.second, count.second);
}

void measureSpeed(const PromptEssays& prompt)
{
    QElapsedTimer timer;
    const auto eachEssay = [&](const char* name, auto action) {
        timer.start();
        std::ranges::for_each(prompt.texts, action);
        std::printf("%s: %.2f ms an essay\n", name,
                    timer.nsecsElapsed() / 1e6 / prompt.texts.size());
    };
    eachEssay("features", [](const QString& text) { featuresOf(text); });
    eachEssay("screening", [&](const QString& text) { screen(text, prompt.assignment); });

    // Each essay again and again, with phrases of its own, and one pair in a hundred alike.
    std::vector<Screening> essays(100'000);
    for (std::uint32_t i = 0; i < essays.size(); ++i) {
        const std::uint32_t source = i - (i % 200 == 1);
        const Screening& real = prompt.screenings[source % prompt.screenings.size()];
        essays[i] = {.words = real.words, .phrases = real.phrases, .topicWords = real.topicWords};
        for (std::uint32_t& phrase : essays[i].phrases)
            phrase ^= source * 0x9e3779b9;
        std::ranges::sort(essays[i].phrases);
    }
    timer.start();
    flagClassmates(essays, prompt.assignment);
    const auto found = std::ranges::count_if(essays, [](const Screening& essay) {
        return std::ranges::contains(essay.flags, "near_duplicate", &Flag::kind);
    });
    std::printf("a class of 100,000: %.1f s, %td of 1,000 copies found\n", timer.elapsed() / 1e3,
                found);
}

} // namespace

int main(int count, char** arguments)
try {
    const QCoreApplication application(count, arguments);
    if (count < 2)
        throw std::runtime_error("Usage: review_bench CORPORA_PROJECT [odd|speed]");
    const QString mode = count > 2 ? arguments[2] : "";
    const auto prompts = readPrompts(arguments[1], mode == "odd" ? Prompts::Odd : Prompts::Even);
    if (mode == "speed")
        measureSpeed(prompts.front());
    else
        measureRates(prompts);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
