// fit_topics CORPORA_PROJECT OUTPUT: makes resources/models/topics.weights from the odd prompts.

#include "core/review/topic.h"
#include "tests/review/tricks.h"

#include <QCoreApplication>
#include <QSet>
#include <cmath>
#include <cstdio>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

/// The share of untouched essays that are to be flagged.
constexpr double falseAlarms = 0.014;

struct Example {
    ClassTopic::Evidence evidence;
    /// The row of TopicModel::weights that it is a case of, or -1 for an untouched essay.
    int trick = -1;
};

/// Averages the roots of each prompt's shares, so that no one topic's words seem usual. A word that
/// few essays have is left out.
UsualWords usualWords(const std::vector<PromptEssays>& prompts, const PromptEssays* without)
{
    constexpr int fewestEssays = 10;
    std::map<quint32, double> roots;
    QHash<quint32, int> essays;
    for (const PromptEssays& prompt : prompts) {
        if (&prompt == without)
            continue;
        QHash<quint32, int> users;
        double uses = 0;
        for (const Screening& essay : prompt.screenings) {
            for (const quint32 word : QSet(essay.topicWords.begin(), essay.topicWords.end())) {
                ++users[word];
                ++essays[word];
                ++uses;
            }
        }
        for (const auto& [word, count] : users.asKeyValueRange())
            roots[word] += std::sqrt(count / uses);
    }
    double total = 0;
    for (const auto& [word, root] : roots)
        total += root * root;
    UsualWords usual;
    for (const auto& [word, root] : roots) {
        if (essays[word] >= fewestEssays)
            usual[word] = static_cast<float>(root * root / total);
    }
    return usual;
}

/// Draws a class, and takes it untouched and then with one essay altered at a time.
void addClass(const PromptEssays& prompt, const UsualWords& usual, Tricks& tricks,
              std::vector<Example>& examples)
{
    constexpr std::array<std::size_t, 6> sizes{10, 16, 24, 30, 60, 120};
    std::vector<std::size_t> drawn = tricks.shuffledIndices(prompt);
    drawn.resize(std::min(drawn.size(), sizes[tricks.below(sizes.size())]));
    std::vector<Screening> essays;
    essays.reserve(drawn.size());
    for (const std::size_t index : drawn)
        essays.push_back(prompt.screenings[index]);
    const Assignment assignment = tricks.below(3) > 0 ? prompt.assignment : Assignment();
    const auto add = [&](std::size_t from, std::size_t to, int trick) {
        const ClassTopic topic(essays, assignment, usual);
        std::pair<double, double> stretch;
        for (std::size_t essay = from; essay < to && topic.isClear(); ++essay)
            examples.push_back({topic.evidence(essay, stretch), trick});
    };
    add(0, std::min<std::size_t>(essays.size(), 30), -1);
    for (std::size_t essay = 0; essay < 4; ++essay) {
        essays[essay] = screen(tricks.offTopic(prompt), assignment);
        add(essay, essay + 1, 0);
        essays[essay] = screen(tricks.padded(prompt.texts[drawn[essay]], prompt), assignment);
        add(essay, essay + 1, 1);
        essays[essay] = prompt.screenings[drawn[essay]];
    }
}

/// Multinomial logistic regression by Adam, on batches that take the examples in strides.
void fitWeights(const std::vector<Example>& examples, TopicModel& model)
{
    constexpr int steps = 60'000;
    constexpr std::size_t batches = 97;
    decltype(model.weights) means{};
    decltype(model.weights) squares{};
    for (int step = 0; step < steps; ++step) {
        decltype(model.weights) slopes{};
        for (std::size_t i = step % batches; i < examples.size(); i += batches) {
            const auto odds = model.odds(examples[i].evidence);
            for (int row = 0; row < 2; ++row) {
                const double error =
                    odds[row] / (1 + odds[0] + odds[1]) - (examples[i].trick == row);
                for (std::size_t k = 0; k < slopes[row].size(); ++k)
                    slopes[row][k] += error * examples[i].evidence[k];
            }
        }
        const double rate = 0.03 * (steps - step) / steps;
        for (int row = 0; row < 2; ++row) {
            for (std::size_t k = 0; k < slopes[row].size(); ++k) {
                means[row][k] += 0.1 * (slopes[row][k] - means[row][k]);
                squares[row][k] += 0.01 * (slopes[row][k] * slopes[row][k] - squares[row][k]);
                model.weights[row][k] -= rate * means[row][k] / (std::sqrt(squares[row][k]) + 1e-8);
            }
        }
    }
}

} // namespace

int main(int count, char** arguments)
try {
    const QCoreApplication application(count, arguments);
    if (count != 3)
        throw std::runtime_error("Usage: fit_topics CORPORA_PROJECT OUTPUT");
    const std::vector<PromptEssays> prompts = readPrompts(arguments[1], Prompts::Odd);
    Tricks tricks(prompts);
    std::vector<Example> examples;
    for (const PromptEssays& prompt : prompts) {
        // A user's prompt is not among those that the usual words were counted from.
        const UsualWords usual = usualWords(prompts, &prompt);
        for (int round = 0; round < (prompt.corpus == "ASAP" ? 80 : 20); ++round)
            addClass(prompt, usual, tricks, examples);
    }

    TopicModel model{usualWords(prompts, nullptr)};
    fitWeights(examples, model);
    std::array<std::vector<double>, 3> odds;
    for (const Example& example : examples) {
        const auto [elsewhere, padded] = model.odds(example.evidence);
        odds[example.trick + 1].push_back(elsewhere + padded);
    }
    std::ranges::sort(odds[0]);
    model.threshold = odds[0][static_cast<std::size_t>(odds[0].size() * (1 - falseAlarms))];
    model.save(arguments[2]);
    for (std::size_t kind = 0; const char* name : {"untouched", "another topic", "padded"}) {
        const std::vector<double>& all = odds[kind++];
        const auto flagged =
            std::ranges::count_if(all, [&](double x) { return x > model.threshold; });
        std::printf("%s: %.1f%% of %zu flagged\n", name, 100.0 * flagged / all.size(), all.size());
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
