#include "core/training/training.h"

#include "core/domain/parallel.h"
#include "core/library/checkpoint.h"
#include "core/scoring/scorer.h"
#include "core/training/recipes.h"
#include "core/training/report.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <mutex>
#include <numeric>
#include <ranges>

namespace traitmark {
namespace {

std::optional<ModelFile> baseOf(const TrainingOrder& order)
{
    if (order.base.isEmpty())
        return std::nullopt;
    Scorer::describe(order.base); // Refuses a model that measures essays in another way.
    return findModel(order.base);
}

void checkAddition(const ModelCard& base, const Recipe& wanted)
{
    const auto settingsOf = [](const Recipe& recipe) {
        QJsonObject settings =
            QJsonDocument::fromJson(QByteArray::fromStdString(recipe.toJson())).object();
        for (const QString& name : additionSettings() + QStringList("wordings"))
            settings.remove(name);
        return settings;
    };
    if (settingsOf(chooseAddition(base).recipe) != settingsOf(wanted)) {
        throw Error(Tr::tr("When prompts are added to a model, only these settings can change: %1.")
                        .arg(additionSettings().join(", ")));
    }
}

/// What the Preparer starts from. Throws where the ratings do not allow the order.
ModelCard checkedCard(const std::vector<RatedAssignment>& rated, const TrainingOrder& order,
                      const std::optional<ModelFile>& base)
{
    if (base)
        checkAddition(base->card, order.recipe);
    ModelCard card = base ? base->card : ModelCard();
    card.name = order.name.toStdString();
    card.recipe = order.recipe;
    checkTrainable(rated, card);
    if (takesPrompts(order.recipe) && order.folds && order.folds->by == FoldPlan::By::Prompt) {
        throw Error(Tr::tr("MLPAS scores only prompts that it has seen: hold out essays instead, "
                           "or switch unseenPrompts on."));
    }
    return card;
}

/// Names a run by all that its result depends on.
Checkpoint checkpointOf(ModelCard card, const QString& base, const Dataset& dataset,
                        const Split& split)
{
    card.name.clear();
    QByteArray bytes = QByteArray::fromStdString(card.toJson());
    QDataStream stream(&bytes, QIODevice::Append);
    stream << base << quint64{card.recipe.tunesEncoder() ? threadCount() : 0};
    for (const RatedTrait& trait : dataset.traits)
        stream << trait.name.c_str() << QList(trait.encoding.begin(), trait.encoding.end());
    for (const Prompt& prompt : dataset.prompts) {
        stream << prompt.digest.c_str();
        for (const auto& [trait, scale] : prompt.scales)
            stream << trait << QList(scale.levels().begin(), scale.levels().end());
    }
    std::vector<std::uint64_t> texts;
    for (const Selection& selection : {split.train, split.dev}) {
        stream << quint64{selection.size()};
        for (const std::size_t index : selection) {
            const auto& [input, prompt, ratings] = dataset.essays[index];
            texts.push_back(input.digest);
            // The vectors too, which change with the precision and with what may be quoted.
            stream << quint64{input.digest} << prompt << QMap(ratings)
                   << std::reduce(input.encoding.begin(), input.encoding.end(), 0.0)
                   << std::reduce(input.features.begin(), input.features.end(), 0.0);
        }
    }
    return {QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(32), texts};
}

/// Joins the folds' reports into one listener's.
class Relay {
public:
    Relay(const TrainingListener& listener, std::size_t folds)
        : m_listener(listener), m_steps(folds), m_curves(folds)
    {
    }

    /// It refers to the checkpoint.
    TrainingWatch watch(std::size_t fold, const Checkpoint& checkpoint)
    {
        m_curves[fold] = checkpoint.curve();
        if (const std::scoped_lock lock(m_mutex); m_listener.onResume && !m_curves[fold].empty())
            m_listener.onResume(fold, m_curves[fold]);
        const auto onStep = [=, this](Stage, std::size_t done, std::size_t total) {
            advance(fold, done, total);
        };
        const auto onPoint = [=, this](const TrainingPoint& point) {
            m_curves[fold].push_back(point);
            if (const std::scoped_lock lock(m_mutex); m_listener.onPoint)
                m_listener.onPoint(fold, point);
        };
        return {
            {onStep, m_listener.progress.stop},
            onPoint,
            checkpoint.stateFile(),
            [&, fold](const std::string& state) { warn(checkpoint.save(state, m_curves[fold])); },
            m_listener.checkpointInterval};
    }

    /// For a fold that may have stopped early.
    void finish(std::size_t fold)
    {
        const std::scoped_lock lock(m_mutex);
        m_steps[fold] = SIZE_MAX;
    }

private:
    /// Every fold counts as long as the first to report, so that the total never changes.
    void advance(std::size_t fold, std::size_t done, std::size_t total)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_stepsEach == 0)
            m_stepsEach = total;
        m_steps[fold] = done * m_stepsEach / total;
        std::size_t sum = 0;
        for (const std::size_t steps : m_steps)
            sum += std::min(steps, m_stepsEach);
        m_listener.progress.report(Stage::Training, sum, m_steps.size() * m_stepsEach);
    }

    void warn(const QString& cause)
    {
        const std::scoped_lock lock(m_mutex);
        if (!cause.isEmpty() && m_listener.onWarning && !std::exchange(m_warned, true)) {
            m_listener.onWarning(
                Tr::tr(
                    "The run cannot be saved, so if it is stopped it may have to start again. %1")
                    .arg(cause));
        }
    }

    const TrainingListener& m_listener;
    std::mutex m_mutex;
    std::vector<std::size_t> m_steps;
    std::size_t m_stepsEach = 0;
    bool m_warned = false;
    std::vector<std::vector<TrainingPoint>> m_curves;
};

bool learnedFrom(const ModelCard& card, const Dataset& dataset)
{
    const auto isRated = [&](const LearnedPrompt& prompt) {
        return std::ranges::contains(dataset.prompts, prompt.digest, &Prompt::digest);
    };
    return card.trainingEssays + card.devEssays == dataset.essays.size() &&
           std::ranges::equal(card.traits, dataset.traits, {}, &LearnedTrait::name,
                              &RatedTrait::name) &&
           std::ranges::all_of(card.prompts, isRated);
}

} // namespace

void checkOrder(const std::vector<RatedAssignment>& rated, const TrainingOrder& order)
{
    checkedCard(rated, order, baseOf(order));
}

TrainingRun::TrainingRun(std::vector<RatedAssignment> rated, TrainingOrder order,
                         const Progress& progress)
    : m_rated(std::move(rated)), m_order(std::move(order)), m_base(baseOf(m_order)),
      m_preparer(checkedCard(m_rated, m_order, m_base), progress)
{
    if (!m_base)
        return;
    std::erase_if(m_rated, [&](const RatedAssignment& one) {
        return m_base->card.promptWith(m_preparer.prepare(one.assignment).digest).has_value();
    });
    if (m_rated.empty())
        throw Error(Tr::tr("\"%1\" knows every rated prompt already.").arg(m_base->name));
    checkTrainable(m_rated, m_preparer.card());
}

std::vector<Fold> TrainingRun::divide(const Corpus& corpus) const
{
    if (corpus.dataset.essays.empty())
        throw Error(corpus.notes.join(' '));
    std::vector<Fold> folds;
    if (m_order.folds)
        folds = makeFolds(corpus, *m_order.folds, m_order.devColumn);
    else
        folds.emplace_back().split = splitForTraining(corpus, m_order.devColumn);
    for (const Fold& fold : folds) {
        if (takesPrompts(m_order.recipe) && (meetsNewPrompt(corpus, fold, fold.test) ||
                                             meetsNewPrompt(corpus, fold, fold.split.dev))) {
            throw Error(Tr::tr("MLPAS scores only prompts that it has seen, and this division "
                               "leaves it no essay of some prompt to learn from."));
        }
    }
    return folds;
}

Model TrainingRun::trainOne(const Recipe& recipe, const Dataset& dataset, const Split& split,
                            const TrainingWatch& watch) const
{
    ModelCard card = m_preparer.card();
    card.recipe = recipe;
    return Model::train(std::move(card), m_preparer.backbone(), dataset, split, watch,
                        qEnvironmentVariable("TRAITMARK_DEVICE", "cpu").toStdString(),
                        m_base ? QFileInfo(m_base->path).filesystemFilePath() : "");
}

Forecast TrainingRun::forecast(const Progress& progress) const
{
    return rehearse(m_rated, m_preparer,
                    {std::bind_front(&TrainingRun::divide, this),
                     std::bind_front(&TrainingRun::trainOne, this)},
                    progress);
}

void TrainingRun::read(const Progress& progress)
{
    m_corpus = prepareCorpus(m_rated, m_preparer, progress);
    m_folds = divide(m_corpus);
}

void TrainingRun::train(const TrainingListener& listener,
                        const std::function<void(std::size_t, const Model&)>& take) const
{
    std::vector<Checkpoint> checkpoints;
    checkpoints.reserve(m_folds.size());
    for (const Fold& fold : m_folds) {
        checkpoints.push_back(checkpointOf(m_preparer.card(), m_base ? m_base->fingerprint : "",
                                           m_corpus.dataset, fold.split));
    }
    Relay relay(listener, m_folds.size());
    const auto trainFold = [&](std::size_t fold) {
        take(fold, trainOne(m_order.recipe, m_corpus.dataset, m_folds[fold].split,
                            relay.watch(fold, checkpoints[fold])));
        relay.finish(fold);
    };
    // A tuned encoder keeps every thread busy with one fold, and a frozen one only one.
    if (m_order.recipe.tunesEncoder() || m_folds.size() == 1)
        std::ranges::for_each(std::views::iota(std::size_t{0}, m_folds.size()), trainFold);
    else
        parallelFor(m_folds.size(), trainFold);
    std::ranges::for_each(checkpoints, &Checkpoint::remove);
}

QStringList TrainingRun::record(std::span<const FoldResult> results) const
{
    const FoldRow mean = evaluationTables(m_corpus, results, false).front().rows.back();
    const auto holdsOutPrompts = [&](const Fold& fold) {
        return meetsNewPrompt(m_corpus, fold, fold.test);
    };
    const CrossValidated figure{mean.qwk, mean.spread, static_cast<int>(results.size()),
                                std::ranges::all_of(m_folds, holdsOutPrompts)};
    QStringList notes;
    for (const ModelFile& model : listLibrary().models) {
        if (results.size() > 1 && !model.ships() && !m_base &&
            model.card.recipe.toJson() == m_order.recipe.toJson() &&
            learnedFrom(model.card, m_corpus.dataset)) {
            recordCrossValidation(model, figure);
            notes << Tr::tr("This is now the cross-validated figure of your model \"%1\".")
                         .arg(model.name);
        }
    }
    return notes;
}

} // namespace traitmark
