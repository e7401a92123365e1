#include "core/scoring/scorer.h"

#include "core/domain/folders.h"
#include "core/domain/parallel.h"
#include "core/hub/hub.h"
#include "core/scoring/encoding_cache.h"
#include "core/scoring/preparer.h"
#include "core/text/prose.h"

#include <QFileInfo>
#include <mutex>

namespace traitmark {
namespace {

const QString defaultModel = "starter";
const QString offlineModel = "lite";

std::filesystem::path fileOf(const QString& model)
{
    const QString name = model.isEmpty() ? defaultModel : model;
    const bool shipped = name == defaultModel || name == offlineModel;
    const QFileInfo file(shipped ? resourcePath("models/" + name + ".tmodel") : name);
    if (!file.isFile()) {
        throw Error(Tr::tr("There is no model \"%1\". Give %2, %3 or the path of a model file.")
                        .arg(name, defaultModel, offlineModel));
    }
    return file.filesystemFilePath();
}

ModelCard cardOf(const QString& model)
{
    ModelCard card = ModelCard::read(fileOf(model));
    if (card.textVersion != textVersion || card.featureVersion != featureVersion) {
        throw Error(Tr::tr("%1 was trained by a Traitmark that measures essays in another way. "
                           "Use that version, or train the model again.")
                        .arg(model));
    }
    return card;
}

} // namespace

struct Scorer::Parts {
    Parts(const QString& name, const Progress& progress)
        : preparer(cardOf(name), progress), model(Model::load(fileOf(name), preparer.backbone())),
          info(infoOf(model.card()))
    {
        for (std::size_t index = 0; KnownTrait& trait : info.traits) {
            trait.prototypes = model.prototypes(trait.parts.empty() ? index : trait.parts.front());
            ++index;
        }
    }

    Preparer preparer;
    Model model;
    ModelInfo info;
    QString notice;
};

Scorer::Scorer(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Scorer::~Scorer() = default;

std::shared_ptr<const Scorer> Scorer::open(const QString& model, const Progress& progress)
{
    std::unique_ptr<Parts> parts;
    try {
        parts = std::make_unique<Parts>(model, progress);
    } catch (const BackboneUnavailable& error) {
        if (!model.isEmpty())
            throw;
        parts = std::make_unique<Parts>(offlineModel, progress);
        parts->notice = Tr::tr("These scores are from \"%1\", which needs no download and is a "
                               "little less accurate than \"%2\". %3")
                            .arg(offlineModel, defaultModel, error.what());
    }
    return std::shared_ptr<const Scorer>(new Scorer(std::move(parts)));
}

ModelInfo Scorer::describe(const QString& model)
{
    return infoOf(cardOf(model));
}

const ModelInfo& Scorer::info() const
{
    return m_parts->info;
}

const QString& Scorer::notice() const
{
    return m_parts->notice;
}

std::vector<Reading> Scorer::read(const QStringList& texts, const Assignment& assignment,
                                  const Progress& progress, const Listener& listener,
                                  const QStringList& names) const
{
    const Model& model = m_parts->model;
    const Prompt prompt = m_parts->preparer.prepare(assignment);
    const bool onCurve = model.card().recipe.relative;
    std::vector<PreparedEssay> essays(texts.size());
    std::mutex mutex;
    std::size_t done = 0;
    progress.report(Stage::Scoring, done, essays.size());
    parallelFor(essays.size(), [&](std::size_t index) {
        PreparedEssay& essay = essays[index];
        essay = m_parts->preparer.prepare(texts[static_cast<qsizetype>(index)], assignment);
        if (!onCurve)
            predict(model, prompt, {&essay, 1});
        const std::scoped_lock lock(mutex);
        if (listener && !onCurve)
            listener(index, essay.reading);
        progress.report(Stage::Scoring, ++done, essays.size());
    });
    if (onCurve)
        predict(model, prompt, essays);

    std::vector<Screening> screenings(essays.size());
    std::ranges::transform(essays, screenings.begin(),
                           [](PreparedEssay& essay) { return std::move(essay.screening); });
    flagClassmates(screenings, assignment, names);
    std::vector<Reading> readings(essays.size());
    for (std::size_t i = 0; i < essays.size(); ++i) {
        readings[i] = std::move(essays[i].reading);
        readings[i].flags = std::move(screenings[i].flags);
    }
    return readings;
}

void forgetEssays(const QStringList& texts)
{
    std::ranges::for_each(texts, EncodingCache::forget);
}

} // namespace traitmark
