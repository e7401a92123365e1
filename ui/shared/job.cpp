#include "ui/shared/job.h"

#include <QElapsedTimer>
#include <QLocale>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>
#include <QtMath>
#include <mutex>
#include <ranges>

namespace traitmark {

/// One start of a Job, shared between the window's thread and the worker.
struct JobRun {
    QString title;
    std::stop_source stop;
    QElapsedTimer age;
    /// Null once the run is stale. Only the window's thread touches it.
    Job* job = nullptr;

    std::mutex mutex;
    std::optional<Stage> stage;
    std::size_t done = 0;
    std::size_t total = 0;
    /// When the stage first reported, and how far it was then.
    qint64 stageStart = 0;
    std::size_t doneAtStart = 0;

    void report(Stage newStage, std::size_t newDone, std::size_t newTotal)
    {
        const std::scoped_lock lock(mutex);
        if (stage != newStage || total != newTotal) {
            stageStart = age.elapsed();
            doneAtStart = newDone;
        }
        stage = newStage;
        done = newDone;
        total = newTotal;
    }
};

namespace {

constexpr int quietMilliseconds = 300;

std::optional<double> secondsLeft(const JobRun& run)
{
    const double spent = (run.age.elapsed() - run.stageStart) / 1000.0;
    if (spent < 1.5 || run.done <= run.doneAtStart || run.done >= run.total)
        return std::nullopt;
    return spent * (run.total - run.done) / (run.done - run.doneAtStart);
}

QString detailOf(const JobRun& run)
{
    const QLocale locale;
    const auto text = [&](qint64 amount) {
        return run.stage == Stage::Downloading
                   ? locale.formattedDataSize(amount, 0, QLocale::DataSizeSIFormat)
                   : locale.toString(amount);
    };
    const auto left = secondsLeft(run);
    const QString sentence =
        !left ? Activity::tr("%1 of %2")
        : *left > 90 * 60
            ? Activity::tr("%1 of %2, about %Ln hours left", nullptr, qRound(*left / 3600))
        : *left > 90
            ? Activity::tr("%1 of %2, about %Ln minutes left", nullptr, qRound(*left / 60))
            : Activity::tr("%1 of %2, about %Ln seconds left", nullptr, qCeil(*left / 5) * 5);
    return sentence.arg(text(run.done), text(run.total));
}

} // namespace

Activity::Activity() : m_pool(new QThreadPool(this)), m_ticker(new QTimer(this))
{
    // Stale work may take a moment to stop, and must not hold up what replaces it.
    m_pool->setMaxThreadCount(16);
    m_ticker->setInterval(100);
    connect(m_ticker, &QTimer::timeout, this, &Activity::statusChanged);
}

Activity::~Activity()
{
    for (const auto& run : m_runs)
        run->stop.request_stop();
    m_pool->waitForDone();
}

bool Activity::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Cancelled&) {
        return false;
    } catch (const std::exception& error) {
        tell({Tone::Error, QString::fromUtf8(error.what())});
        return false;
    }
}

std::shared_ptr<JobRun> Activity::shown() const
{
    // The newest, since training may go on for hours behind the others.
    for (const auto& run : m_runs | std::views::reverse) {
        if (run->age.elapsed() >= quietMilliseconds)
            return run;
    }
    return nullptr;
}

std::optional<Activity::Status> Activity::status() const
{
    const auto run = shown();
    if (!run)
        return std::nullopt;
    const std::scoped_lock lock(run->mutex);
    Status status{run->title};
    if (run->stage == Stage::Downloading)
        status.title = tr("Downloading the scorer, this once only");
    if (run->total > 0) {
        status.fraction = static_cast<double>(run->done) / run->total;
        status.detail = detailOf(*run);
    }
    return status;
}

void Activity::cancelShown()
{
    if (const auto run = shown())
        run->job->cancel();
}

void Activity::add(const std::shared_ptr<JobRun>& run)
{
    m_runs.push_back(run);
    m_ticker->start();
}

void Activity::remove(const std::shared_ptr<JobRun>& run)
{
    std::erase(m_runs, run);
    if (m_runs.empty())
        m_ticker->stop();
    Q_EMIT statusChanged();
}

Job::~Job()
{
    drop();
}

void Job::cancel()
{
    if (!running())
        return;
    drop();
    Q_EMIT ended();
}

void Job::drop()
{
    if (const auto run = std::exchange(m_run, nullptr)) {
        run->job = nullptr;
        run->stop.request_stop();
        m_activity.remove(run);
    }
}

void Job::launch(const QString& title, std::function<Finish(const JobProgress&)> work)
{
    drop();
    const auto run = m_run = std::make_shared<JobRun>();
    run->title = title;
    run->job = this;
    run->age.start();
    m_activity.add(run);

    JobProgress progress;
    progress.stop = run->stop.get_token();
    progress.listener = std::bind_front(&JobRun::report, run);
    progress.post = [run, activity = &m_activity](std::function<void()> function) {
        QMetaObject::invokeMethod(
            activity,
            [run, activity, function = std::move(function)] {
                if (run->job)
                    activity->attempt(function);
            },
            Qt::QueuedConnection);
    };
    m_activity.m_pool->start([run, progress, work = std::move(work)] {
        Finish finish;
        try {
            finish = work(progress);
        } catch (...) {
            finish = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        progress.post([run, finish = std::move(finish)] {
            const QPointer<Job> job = run->job;
            job->drop();
            job->m_activity.attempt(finish);
            if (job)
                Q_EMIT job->ended();
        });
    });
}

} // namespace traitmark
