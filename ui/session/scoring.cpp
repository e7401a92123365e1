#include "ui/session/scoring.h"

#include "core/library/library.h"
#include "ui/session/offline_setup.h"
#include "ui/session/session.h"
#include "ui/shared/direction.h"

#include <QApplication>

namespace traitmark {

namespace {

Notice fallBackNotice(Session& session, const Scorer& scorer)
{
    return {Tone::Warning,
            Scoring::tr("The usual scorer could not be downloaded, so this class is scored by "
                        "“%1”, which is a little less accurate. Once you are online, choose Score "
                        "again in the Assignment menu.")
                .arg(scorer.info().name),
            Scoring::tr("Set up without internet…"), [&session, cause = scorer.notice()] {
                offerOfflineSetup(session, QApplication::activeWindow(), cause);
            }};
}

Notice otherLanguageNotice(const QString& chosen, const Scorer& scorer)
{
    return {Tone::Warning,
            Scoring::tr("“%1” does not read the language of most of these essays, so those are "
                        "scored by “%2”.")
                .arg(embedded(nameInReference(chosen)), embedded(scorer.info().name))};
}

void warnOfStandIn(Session& session, const Scorer& scorer, const QString& choice)
{
    const ModelInfo& info = scorer.info();
    if (!scorer.notice().isEmpty())
        session.activity().tell(fallBackNotice(session, scorer));
    else if (!choice.isEmpty() && !sameModel(choice, modelReference(info.name, info.fingerprint)))
        session.activity().tell(otherLanguageNotice(choice, scorer));
}

} // namespace

/// One scoring of a class, with copies of all that it needs. It runs in a job.
struct Scoring::Task {
    void run(const JobProgress& progress, const ScoreListener& early,
             const std::function<void(std::shared_ptr<const Scorer>)>& opened)
    {
        if (!readings) {
            scorer = openScorer(*store, assignment, models, progress, scorer.get());
            opened(scorer);
            readings = std::make_shared<ClassReadings>(
                readClass(*store, assignment, *scorer, progress,
                          outcome == Outcome::Stored ? early : nullptr));
        }
        const std::scoped_lock lock(*storing);
        progress.check();
        fit = (outcome == Outcome::Stored ? fitScores : describeFit)(*store, *readings);
        if (choice)
            store->call([&](Project& project) { chooseModel(project, assignment, *choice); });
    }

    std::shared_ptr<ProjectThread> store;
    qint64 assignment;
    QStringList models;
    Outcome outcome;
    std::optional<QString> choice;
    std::shared_ptr<std::mutex> storing;
    std::shared_ptr<const Scorer> scorer;
    std::shared_ptr<const ClassReadings> readings;
    ClassFit fit;
};

Scoring::Scoring(Session& session, QString defaultModel)
    : m_session(session), m_defaultModel(std::move(defaultModel)), m_job(session.activity()),
      m_keeping(session.activity())
{
    m_earlyScores.setSingleShot(true);
    m_earlyScores.setInterval(250);
    connect(&m_earlyScores, &QTimer::timeout, &session, &Session::changed);
    connect(&m_job, &Job::ended, this, &Scoring::keepEarly);
    connect(&m_keeping, &Job::ended, this, &Scoring::finish);
}

QStringList Scoring::models() const
{
    const AssignedModels& assigned = m_session.models();
    return assigned.inUse.isEmpty() ? modelsAfresh(assigned.chosen).first(1) : assigned.inUse;
}

QStringList Scoring::modelsAfresh(const QString& chosen) const
{
    return chosen.isEmpty() ? QStringList{m_defaultModel} : QStringList{chosen, m_defaultModel};
}

bool Scoring::checkStored()
{
    if (!m_early.empty())
        m_session.activity().tell(
            {Tone::Info, tr("The class is still being scored. Try again when that has finished.")});
    return m_early.empty();
}

void Scoring::prepare()
{
    if (!m_readings && !m_tried && !m_session.essays().empty())
        start(m_session.models().inUse, Outcome::OnlyDescribed);
}

void Scoring::refit()
{
    m_refitWanted = running();
    if (!running() && !m_session.essays().empty())
        start(m_session.models().inUse, Outcome::Stored);
}

void Scoring::score()
{
    m_readings.reset();
    start(m_session.models().inUse, Outcome::Stored);
}

void Scoring::scoreAgain()
{
    m_readings.reset();
    m_scorer.reset(); // It may have been renamed.
    start({}, Outcome::Stored);
}

void Scoring::choose(const QString& model)
{
    if (m_session.essays().empty()) {
        m_session.write(this, [model, key = m_session.assignment().key](Project& project) {
            chooseModel(project, key, model);
        });
        return;
    }
    m_readings.reset();
    m_scorer.reset();
    start({}, Outcome::Stored, model);
}

void Scoring::reset()
{
    for (Job* job : {&m_job, &m_keeping}) {
        const QSignalBlocker quiet(job);
        job->cancel();
    }
    m_earlyScores.stop();
    m_early.clear();
    m_readings.reset();
    m_fit = {};
    m_tried = m_refitWanted = false;
}

void Scoring::start(const QStringList& kept, Outcome outcome, const std::optional<QString>& choice)
{
    const Task task{m_session.store(),
                    m_session.assignment().key,
                    kept + modelsAfresh(choice.value_or(m_session.models().chosen)),
                    outcome,
                    choice,
                    m_storing,
                    m_scorer,
                    m_readings};
    // `this` is used only in what is posted, which runs on the window's thread.
    const auto work = [this, task](const JobProgress& progress) {
        const auto opened = [&](const std::shared_ptr<const Scorer>& scorer) {
            progress.post([this, scorer, choice = task.choice.value_or(QString())] {
                warnOfStandIn(m_session, *scorer, choice);
            });
        };
        const auto early = [&](const ModelScores& scores) {
            progress.post([this, scores] { showEarly(scores); });
        };
        Task result = task;
        result.run(progress, early, opened);
        return result;
    };
    if (const QSignalBlocker quiet(m_keeping); m_keeping.running())
        m_keeping.cancel();
    // Those of a job that this one replaces may be for another prompt, rubric or model.
    if (!std::exchange(m_early, {}).empty())
        m_session.reload();
    m_earlyRubric = m_session.assignment().rubric;
    m_tried = true;
    m_refitWanted = false;
    m_job.start(outcome == Outcome::Stored ? tr("Scoring essays") : tr("Reading essays"), work,
                [this](Task result) {
                    m_scorer = std::move(result.scorer);
                    m_readings = std::move(result.readings);
                    m_fit = std::move(result.fit);
                    m_early.clear();
                });
    Q_EMIT changed();
}

void Scoring::showEarly(const ModelScores& scores)
{
    EssayRow* row = m_session.m_contents.find(scores.essay);
    if (!row || !row->scores.model.isEmpty())
        return;
    row->scores = scores.scores;
    m_early.push_back(scores);
    if (!m_earlyScores.isActive())
        m_earlyScores.start();
}

void Scoring::keepEarly()
{
    // Any that are left are of a job that failed or was cancelled. They are not fitted to marks,
    // so in a class that has some they would be on another standard than their classmates'.
    const auto isMarked = [](const EssayRow& row) { return !row.marks.empty(); };
    if (m_early.empty() || std::ranges::any_of(m_session.essays(), isMarked)) {
        finish();
        return;
    }
    const auto keep = [store = m_session.store(), assignment = m_session.assignment().key,
                       rubric = m_earlyRubric, early = m_early,
                       storing = m_storing](const Progress& progress) {
        const std::scoped_lock lock(*storing);
        progress.check();
        keepScores(*store, assignment, rubric, early);
    };
    m_keeping.start(tr("Saving scores"), keep, [] {});
}

void Scoring::finish()
{
    m_session.reload();
    m_early.clear();
    if (std::exchange(m_refitWanted, false) && m_readings)
        refit();
    Q_EMIT changed();
}

} // namespace traitmark
