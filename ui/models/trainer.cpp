#include "ui/models/trainer.h"

#include "ui/session/scoring.h"
#include "ui/session/session.h"
#include "ui/shared/direction.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

namespace traitmark {
namespace {

/// Among this computer's settings, since the checkpoints are this computer's too.
QString settingFor(const Session& session)
{
    const QByteArray path = QFileInfo(session.store()->path()).canonicalFilePath().toUtf8();
    return "unfinishedTraining/" + QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex();
}

QVariantMap savedAs(const TrainingRequest& request)
{
    const TrainingOrder& order = request.order;
    QVariantMap saved{{"name", order.name},
                      {"recipe", QString::fromStdString(order.recipe.toJson())},
                      {"base", order.base},
                      {"dev", order.devColumn},
                      {"rubrics", request.rubrics}};
    if (order.folds) {
        saved["by"] = static_cast<int>(order.folds->by);
        saved["count"] = order.folds->count;
        saved["column"] = order.folds->column;
    }
    return saved;
}

TrainingRequest requestIn(const QVariantMap& saved)
{
    TrainingOrder order{.name = saved["name"].toString(),
                        .recipe = Recipe().with(saved["recipe"].toString().toStdString()),
                        .base = saved["base"].toString(),
                        .devColumn = saved["dev"].toString()};
    if (saved.contains("by")) {
        order.folds = {static_cast<FoldPlan::By>(saved["by"].toInt()), saved["count"].toInt(),
                       saved["column"].toString()};
    }
    return {order, saved["rubrics"].toStringList()};
}

} // namespace

// Its parent goes before the activity that its job needs, which the session's children do not.
Trainer::Trainer(Session& session)
    : QObject(&session.scoring()), m_session(session), m_job(session.activity())
{
    connect(&m_job, &Job::ended, this, &Trainer::changed);
}

Trainer& Trainer::of(Session& session)
{
    auto* trainer = session.scoring().findChild<Trainer*>();
    return trainer ? *trainer : *new Trainer(session);
}

std::optional<TrainingRequest> Trainer::unfinished() const
{
    const QVariantMap saved = QSettings().value(settingFor(m_session)).toMap();
    return running() || saved.isEmpty() ? std::nullopt : std::optional(requestIn(saved));
}

void Trainer::discardUnfinished()
{
    QSettings().remove(settingFor(m_session));
    if (m_run && !m_run->finished())
        m_run.reset();
    Q_EMIT changed();
}

void Trainer::start(const TrainingRequest& request)
{
    const QString setting = settingFor(m_session);
    QSettings().setValue(setting, savedAs(request));
    m_run = {request};
    const auto task = [this, request, store = m_session.store(),
                       turn = m_turn](const JobProgress& progress) {
        const std::scoped_lock lock(*turn);
        TrainingRun training(
            store->call([&](Project& project) { return loadRated(project, request.rubrics); }),
            request.order, progress);
        return work(this, training, progress);
    };
    m_job.start(request.order.folds ? tr("Cross-validating") : tr("Training a model"), task,
                [this, setting](Run result) {
                    QSettings().remove(setting);
                    finish(std::move(result));
                });
    Q_EMIT changed();
}

Trainer::Run Trainer::work(Trainer* trainer, TrainingRun& training, const JobProgress& progress)
{
    training.read(progress);
    QStringList folds;
    for (const Fold& fold : training.folds())
        folds << fold.name;
    progress.post([=, notes = training.corpus().notes] { trainer->begin(folds, notes); });

    const auto onPoints = [&](std::size_t fold, const std::vector<TrainingPoint>& points) {
        progress.post([=] { trainer->extend(fold, points); });
    };
    const TrainingListener listener{
        progress, [&](std::size_t fold, const TrainingPoint& point) { onPoints(fold, {point}); },
        onPoints,
        [&](const QString& warning) {
            progress.post([=] { trainer->m_session.activity().tell({Tone::Warning, warning}); });
        }};
    Run result;
    if (!training.order().folds) {
        training.train(listener, [&](std::size_t, const Model& model) {
            progress.check();
            result.model = addModel(model.bytes());
        });
        return result;
    }
    std::vector<FoldResult> judged(training.folds().size());
    training.train(listener, [&](std::size_t fold, const Model& model) {
        judged[fold] = judge(training.corpus(), training.folds()[fold], model, {});
    });
    result.tables = evaluationTables(training.corpus(), judged, false);
    result.notes = training.record(judged);
    return result;
}

void Trainer::begin(const QStringList& folds, const QStringList& notes)
{
    for (const QString& fold : folds)
        m_run->curves.push_back({fold});
    m_run->notes = notes;
    Q_EMIT changed();
}

void Trainer::extend(std::size_t fold, std::span<const TrainingPoint> points)
{
    std::ranges::copy(points, std::back_inserter(m_run->curves[fold].points));
    Q_EMIT advanced();
}

void Trainer::finish(Run result)
{
    m_run->model = std::move(result.model);
    m_run->tables = std::move(result.tables);
    m_run->notes << result.notes;
    m_session.activity().tell(
        {Tone::Done, m_run->model
                         ? tr("The model “%1” is trained.").arg(embedded(m_run->model->name))
                         : tr("The cross-validation has finished. It is on the Models page.")});
}

} // namespace traitmark
