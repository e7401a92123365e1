#include "ui/session/scoring.h"

#include "ui/session/session.h"
#include "ui/shared/dialogs.h"

#include <QApplication>

namespace traitmark {

namespace {

Notice fallBackNotice(const QString& cause)
{
    return {
        Tone::Warning,
        Scoring::tr("The usual scorer could not be downloaded, so this class is scored by “lite”, "
                    "which is a little less accurate. Once you are online, choose Score again in "
                    "the Assignment menu."),
        Scoring::tr("Details"), [cause] {
            inform(QApplication::activeWindow(), Scoring::tr("Why the download failed"), cause);
        }};
}

} // namespace

Scoring::Scoring(Session& session, QString defaultModel)
    : m_session(session), m_defaultModel(std::move(defaultModel)), m_job(session.activity())
{
    m_earlyScores.setSingleShot(true);
    m_earlyScores.setInterval(250);
    connect(&m_earlyScores, &QTimer::timeout, &session, &Session::changed);
    connect(&m_job, &Job::ended, this, &Scoring::finish);
}

QString Scoring::model() const
{
    for (const EssayRow& row : m_session.essays()) {
        if (!row.scores.model.isEmpty())
            return row.scores.model;
    }
    return m_defaultModel;
}

bool Scoring::checkStored()
{
    if (m_showingEarly)
        m_session.activity().tell(
            {Tone::Info, tr("The class is still being scored. Try again when that has finished.")});
    return !m_showingEarly;
}

void Scoring::prepare()
{
    if (!m_readings && !m_tried && !m_session.essays().empty())
        start(model(), Outcome::OnlyDescribed);
}

void Scoring::refit()
{
    m_refitWanted = running();
    if (!running() && !m_session.essays().empty())
        start(model(), Outcome::Stored);
}

void Scoring::score()
{
    m_readings.reset();
    start(model(), Outcome::Stored);
}

void Scoring::scoreAgain()
{
    m_readings.reset();
    start(m_defaultModel, Outcome::Stored);
}

void Scoring::reset()
{
    const QSignalBlocker quiet(m_job);
    m_job.cancel();
    m_earlyScores.stop();
    m_readings.reset();
    m_fit = {};
    m_tried = m_refitWanted = m_showingEarly = false;
}

void Scoring::start(const QString& model, Outcome outcome)
{
    struct Result {
        std::shared_ptr<const Scorer> scorer;
        std::shared_ptr<const ClassReadings> readings;
        ClassFit fit;
    };
    const bool loaded = m_scorer && (m_readings || m_scorer->info().name == model);
    const auto work =
        [this, model, outcome, storing = m_storing, store = m_session.store(),
         key = m_session.assignment().key,
         known = Result{loaded ? m_scorer : nullptr, m_readings}](const JobProgress& progress) {
            // `this` is used only in what is posted, which runs on the window's thread.
            Result result = known;
            if (!result.scorer) {
                result.scorer = Scorer::open(model, progress);
                if (const QString notice = result.scorer->notice(); !notice.isEmpty())
                    progress.post(
                        [this, notice] { m_session.activity().tell(fallBackNotice(notice)); });
            }
            if (!result.readings) {
                const ScoreListener early = [&](const ModelScores& one) {
                    progress.post([this, one] { showEarly(one.essay, one.scores); });
                };
                result.readings = std::make_shared<ClassReadings>(
                    readClass(*store, key, *result.scorer, progress,
                              outcome == Outcome::Stored ? early : nullptr));
            }
            const std::scoped_lock lock(*storing);
            progress.check();
            result.fit =
                (outcome == Outcome::Stored ? fitScores : describeFit)(*store, *result.readings);
            return result;
        };
    m_tried = true;
    m_refitWanted = false;
    m_job.start(outcome == Outcome::Stored ? tr("Scoring essays") : tr("Reading essays"), work,
                [this](Result result) {
                    m_scorer = std::move(result.scorer);
                    m_readings = std::move(result.readings);
                    m_fit = std::move(result.fit);
                });
    Q_EMIT changed();
}

void Scoring::finish()
{
    // After a failure or Cancel too: that takes away the early scores, which were never stored.
    m_session.reload();
    m_showingEarly = false;
    if (std::exchange(m_refitWanted, false) && m_readings)
        refit();
    Q_EMIT changed();
}

void Scoring::showEarly(qint64 essay, const EssayScores& scores)
{
    EssayRow* row = m_session.m_contents.find(essay);
    if (!row || !row->scores.model.isEmpty())
        return;
    row->scores = scores;
    m_showingEarly = true;
    if (!m_earlyScores.isActive())
        m_earlyScores.start();
}

} // namespace traitmark
