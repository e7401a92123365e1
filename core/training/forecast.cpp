#include "core/training/forecast.h"

#include "core/domain/error.h"
#include "core/domain/parallel.h"
#include "core/methods/episodes.h"

#include <QLocale>
#include <QRandomGenerator>
#include <chrono>
#include <cmath>
#include <set>

namespace traitmark {
namespace {

using Clock = std::chrono::steady_clock;

/// How long each of the two trials goes on once it has measured anything.
constexpr double readingTrial = 0.7;
constexpr double trainingTrial = 2.5;
constexpr std::size_t lengthBands = 16;

/// A pass without gradients, as a share of one with.
constexpr double forwardShare = 0.3;
/// Of about this many tokens, MAPLE keeps the frozen layers' output while it tunes the others.
constexpr double keptTokens = 2e6;
/// And it takes this many steps before it tunes any.
constexpr double frozenSteps = 1000;

double secondsSince(Clock::time_point start)
{
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// A few essays of each length, prepared. They are drawn afresh each time, since the cache keeps
/// those that have been read: so the share of them that it has is that of all the essays.
class Sample {
public:
    Sample(const std::vector<RatedAssignment>& rated, const Preparer& preparer,
           const Progress& progress)
    {
        const std::vector<std::vector<Member>> bands = bandsOf(rated);
        std::vector<PreparedEssay> prepared(bands.size());
        const auto readRound = [&](std::size_t round) {
            parallelFor(bands.size(), [&](std::size_t band) {
                progress.check();
                const auto [essay, assignment] = bands[band][round % bands[band].size()];
                prepared[band] = preparer.prepare(essay->text, *assignment);
            });
            for (std::size_t band = 0; band < bands.size(); ++band) {
                if (auto& input = prepared[band].input)
                    m_inputs[bands[band][round % bands[band].size()].first->text.size()] = *input;
            }
        };
        readRound(0); // Word lists load and kernels are made only once.
        const Clock::time_point start = Clock::now();
        std::size_t round = 1;
        while (round < bands.front().size() &&
               (m_inputs.empty() || secondsSince(start) < readingTrial))
            readRound(round++);
        m_secondsEach = secondsSince(start) / std::max(1.0, (round - 1.0) * bands.size());
        if (m_inputs.empty()) {
            const auto& flags = prepared.back().reading.flags;
            throw Error(Tr::tr("None of the rated essays could be scored by this recipe. %1")
                            .arg(std::ranges::find_if(flags, &Flag::withholds)->reason));
        }
    }

    double secondsEach() const { return m_secondsEach; }

    /// The one that is nearest in length, with its tokens cut or repeated to fit.
    PreparedEssay standIn(const Essay& essay) const
    {
        auto found = m_inputs.lower_bound(essay.text.size());
        if (found == m_inputs.end())
            --found;
        EssayInput input = found->second;
        input.digest = qHash(essay.text);
        const auto& words = found->second.tokens.body;
        input.tokens.body.resize(words.size() * essay.text.size() / found->first);
        for (std::size_t i = words.size(); i < input.tokens.body.size(); ++i)
            input.tokens.body[i] = words[i % words.size()];
        return {.input = std::move(input)};
    }

private:
    using Member = std::pair<const Essay*, const Assignment*>;

    static std::vector<std::vector<Member>> bandsOf(const std::vector<RatedAssignment>& rated)
    {
        std::vector<Member> all;
        for (const RatedAssignment& one : rated) {
            for (const Essay& essay : one.essays)
                all.emplace_back(&essay, &one.assignment);
        }
        std::ranges::sort(all, {}, [](const Member& one) { return one.first->text.size(); });
        std::vector<std::vector<Member>> bands(
            std::min(all.size(), std::max(lengthBands, 2 * threadCount())));
        for (std::size_t i = 0; i < all.size(); ++i)
            bands[i * bands.size() / all.size()].push_back(all[i]);
        for (std::vector<Member>& band : bands)
            std::ranges::shuffle(band, *QRandomGenerator::global());
        return bands;
    }

    /// By the length of the text.
    std::map<qsizetype, EssayInput> m_inputs;
    double m_secondsEach = 0;
};

struct Pace {
    /// Until the first step has ended.
    double start = 0;
    double epoch = 0;
};

/// Trains until an epoch has ended and the trial's time is up, or for twice that time.
Pace timeEpoch(const Rehearsed& run, Recipe recipe, const Dataset& dataset, const Split& split,
               const Progress& progress)
{
    struct Enough : std::exception {};
    Pace pace;
    std::optional<double> firstAt;
    const Clock::time_point start = Clock::now();
    const auto onPoint = [&](const TrainingPoint& point) {
        if (!firstAt) {
            firstAt = point.at;
            pace.start = secondsSince(start);
            return;
        }
        const double spent = secondsSince(start) - pace.start;
        pace.epoch = spent / (point.at - *firstAt);
        if (point.devAgreement ? spent > trainingTrial / 2 || point.at >= 3 : spent > trainingTrial)
            throw Enough();
    };
    recipe.epochs = recipe.patience = 4;
    try {
        run.train(recipe, dataset, split,
                  {.progress = {.stop = progress.stop}, .onPoint = onPoint});
    } catch (const Enough&) {
        return pace;
    }
    return pace;
}

double tokensOf(const Dataset& dataset, const Selection& essays)
{
    double tokens = 0;
    for (const std::size_t essay : essays)
        tokens += dataset.essays[essay].input.tokens.body.size();
    return tokens;
}

/// Times MLPAS on one batch of essays of every length. The "epoch" is that of one token.
Pace timeTokens(const Rehearsed& run, Recipe recipe, const Dataset& dataset, Selection essays,
                const Progress& progress)
{
    if (!recipe.isMlpas())
        recipe.layers = recipe.tunedLayers;
    recipe.method = "mlpas";
    recipe.relative = false;
    recipe.batch = std::min(recipe.batch, std::max(8, 4 * static_cast<int>(threadCount())));
    std::ranges::sort(essays, {}, [&](std::size_t essay) { return tokensOf(dataset, {essay}); });
    Split split;
    for (std::size_t i = 0; std::cmp_less(i, recipe.batch); ++i)
        split.train.push_back(essays[(2 * i + 1) * essays.size() / recipe.batch / 2]);
    split.dev = {split.train.front()};
    Pace pace = timeEpoch(run, recipe, dataset, split, progress);
    pace.epoch /= tokensOf(dataset, split.train) + forwardShare * tokensOf(dataset, split.dev);
    return pace;
}

double timeFrozenSteps(const Rehearsed& run, const Preparer& preparer, Dataset dataset,
                       const Split& split, const Progress& progress)
{
    Recipe recipe = preparer.card().recipe;
    recipe.tunedLayers = 0;
    const std::vector<float> encoding = preparer.encode("Any text.");
    for (RatedEssay& essay : dataset.essays)
        essay.input.encoding = encoding;
    return frozenSteps * timeEpoch(run, recipe, dataset, split, progress).epoch /
           EpisodeSampler(dataset, split.train, recipe).stepsPerEpoch();
}

/// The work of a run that tunes the encoder, in tokens trained on.
double tunedWork(const Recipe& recipe, const Dataset& dataset, const Split& split)
{
    const double train = tokensOf(dataset, split.train);
    const double dev = tokensOf(dataset, split.dev);
    if (recipe.isMlpas()) {
        return recipe.epochs * (train + forwardShare * dev) +
               forwardShare * (recipe.unseenPrompts ? train + dev : dev);
    }
    const EpisodeSampler sampler(dataset, split.train, recipe);
    const std::vector<std::int64_t> places = sampler.lesson(0).essays;
    const double drawn = train / split.train.size() * sampler.stepsPerEpoch() *
                         std::set(places.begin(), places.end()).size();
    // The frozen layers run quantised, and are taken to cost as much as the tuned ones' forward.
    const double read = forwardShare * (1 + std::max(0.0, 1 - keptTokens / (train + dev)));
    return 2 * forwardShare * (train + dev) +
           recipe.epochs * (drawn * (1 - forwardShare + 2 * read) + read * (train + dev));
}

} // namespace

QString durationText(double seconds)
{
    if (seconds < 90)
        return Tr::tr("%Ln second(s)", nullptr, std::max(1, qRound(seconds / 5)) * 5);
    if (seconds < 120 * 60)
        return Tr::tr("%Ln minute(s)", nullptr, qRound(seconds / 60));
    return Tr::tr("%Ln hour(s)", nullptr, qRound(seconds / 3600));
}

QString Forecast::text() const
{
    return Tr::tr("Estimated time: %1. It is less if dev QWK stops rising early, or if a stopped "
                  "run goes on.")
        .arg(durationText(readingSeconds + trainingSeconds));
}

Forecast rehearse(const std::vector<RatedAssignment>& rated, const Preparer& preparer,
                  const Rehearsed& run, const Progress& progress)
{
    const Sample sample(rated, preparer, progress);
    const Corpus corpus = prepareCorpus(rated, preparer, {.stop = progress.stop},
                                        std::bind_front(&Sample::standIn, &sample));
    const Dataset& dataset = corpus.dataset;
    const std::vector<Fold> folds = run.divide(corpus);
    const Split& first = folds.front().split;
    const Recipe& recipe = preparer.card().recipe;

    Forecast forecast{sample.secondsEach() * dataset.essays.size(), 0, corpus.notes};
    if (recipe.tunesEncoder()) {
        Pace pace = timeTokens(run, recipe, dataset, first.train, progress);
        if (!recipe.isMlpas())
            pace.start += timeFrozenSteps(run, preparer, dataset, first, progress);
        for (const Fold& fold : folds) {
            const double work = tunedWork(recipe, dataset, fold.split) +
                                forwardShare * tokensOf(dataset, fold.test);
            forecast.trainingSeconds += pace.start + pace.epoch * work;
        }
        return forecast;
    }
    const Pace pace = timeEpoch(run, recipe, dataset, first, progress);
    const double turns = std::ceil(static_cast<double>(folds.size()) / threadCount());
    forecast.trainingSeconds = turns * (pace.start + pace.epoch * recipe.epochs);
    return forecast;
}

} // namespace traitmark
