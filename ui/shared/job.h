#pragma once

#include "core/domain/progress.h"
#include "ui/shared/banner.h"

#include <QObject>
#include <memory>
#include <optional>
#include <vector>

class QThreadPool;
class QTimer;

namespace traitmark {

struct JobRun;

/// What the window is busy with and has to say. It runs the jobs; the main window shows their
/// progress and the notices.
class Activity : public QObject {
    Q_OBJECT

public:
    struct Status {
        QString title;
        /// Such as "12 of 150, about 20 seconds left".
        QString detail;
        /// From 0 to 1, where it is known.
        std::optional<double> fraction;
    };

    Activity();
    /// Stops the jobs and waits for them.
    ~Activity() override;

    void tell(const Notice& notice) { Q_EMIT noticed(notice); }
    /// Runs `action` here and now. If it throws, the message goes to a banner and this is false.
    bool attempt(const std::function<void()>& action);

    bool busy() const { return !m_runs.empty(); }
    /// Of the newest job that has run for long enough to be worth showing.
    std::optional<Status> status() const;
    /// Cancels the job that status() describes.
    void cancelShown();

Q_SIGNALS:
    void noticed(const traitmark::Notice& notice);
    void statusChanged();

private:
    friend class Job;
    std::shared_ptr<JobRun> shown() const;
    void add(const std::shared_ptr<JobRun>& run);
    void remove(const std::shared_ptr<JobRun>& run);

    std::vector<std::shared_ptr<JobRun>> m_runs;
    QThreadPool* m_pool;
    QTimer* m_ticker;
};

/// What a job's work reports through. Pass it to the core as its Progress.
struct JobProgress : Progress {
    /// Hands a partial result over: runs a function on the window's thread, unless the job has
    /// gone stale by then.
    std::function<void(std::function<void()>)> post;
};

/// A place for one piece of background work at a time; keep one as a member. Starting again,
/// cancelling or destroying it stops the earlier work and drops its result, without waiting.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(Activity& activity) : m_activity(activity) {}
    ~Job() override;

    /// Runs `work(const JobProgress&)` on another thread, so it must capture copies only. Then
    /// `done` gets its result, if it has one, on this thread. What either throws goes to a banner.
    template <class Work, class Done>
    void start(const QString& title, Work work, Done done)
    {
        launch(title, [work = std::move(work),
                       done = std::move(done)](const JobProgress& progress) mutable {
            using Result = decltype(work(progress));
            if constexpr (std::is_void_v<Result>) {
                work(progress);
                return Finish(done);
            } else {
                auto result = std::make_shared<Result>(work(progress));
                return Finish([done, result]() mutable { done(std::move(*result)); });
            }
        });
    }

    void cancel();
    bool running() const { return m_run != nullptr; }

Q_SIGNALS:
    /// The work finished, failed or was cancelled. It comes after `done`.
    void ended();

private:
    using Finish = std::function<void()>;
    void launch(const QString& title, std::function<Finish(const JobProgress&)> work);
    void drop();

    Activity& m_activity;
    std::shared_ptr<JobRun> m_run;
};

} // namespace traitmark
