#pragma once

#include "core/store/project.h"

#include <QFuture>
#include <QPromise>
#include <QThread>
#include <future>
#include <type_traits>

namespace traitmark {

/// The one thread that owns a project's connection. It runs tasks, which take a Project&, in the
/// order that they were given. Any thread may give it tasks.
class ProjectThread {
public:
    /// Returns at once. If the project cannot be opened, every task fails with the reason.
    explicit ProjectThread(QString path, Project::Mode mode = Project::Mode::Open);
    /// Finishes the tasks already given, so that no mark is lost on closing.
    ~ProjectThread();

    const QString& path() const { return m_path; }

    /// For the window, which never waits:
    ///     store.post([key](Project& project) { return listEssays(project, key); })
    ///         .then(this, [this](std::vector<EssayRow> rows) { ... })
    ///         .onFailed(this, [this](const std::exception& error) { ... });
    template <class Task>
    auto post(Task task)
    {
        using Result = std::invoke_result_t<Task&, Project&>;
        auto promise = std::make_shared<QPromise<Result>>();
        promise->start();
        enqueue([this, promise, task = std::move(task)]() mutable {
            try {
                if constexpr (std::is_void_v<Result>)
                    task(project());
                else
                    promise->addResult(task(project()));
            } catch (...) {
                promise->setException(std::current_exception());
            }
            promise->finish();
        });
        return promise->future();
    }

    /// For background jobs and commands: waits, and returns or throws what the task does.
    /// Not to be called from a task.
    template <class Task>
    auto call(Task task)
    {
        using Result = std::invoke_result_t<Task&, Project&>;
        auto work = std::make_shared<std::packaged_task<Result()>>([&] { return task(project()); });
        auto result = work->get_future();
        enqueue([work] { (*work)(); });
        return result.get();
    }

private:
    void enqueue(std::function<void()> task);
    Project& project();

    QString m_path;
    Project::Mode m_mode;
    std::unique_ptr<Project> m_project;
    QThread m_thread;
    QObject m_receiver;
};

} // namespace traitmark
