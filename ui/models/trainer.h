#pragma once

#include "core/training/report.h"
#include "core/training/training.h"
#include "ui/shared/job.h"

#include <mutex>

namespace traitmark {

class Session;

/// An order, with the ratings of the open project that it is for.
struct TrainingRequest {
    TrainingOrder order;
    /// As loadRated() takes them.
    QStringList rubrics;
};

/// The window's one training run or cross-validation. It goes on whichever page or assignment is
/// open, and is remembered until it has finished, so that it can be resumed.
class Trainer : public QObject {
    Q_OBJECT

public:
    struct Curve {
        /// The fold's name; empty for a model that learns from all the essays.
        QString fold;
        std::vector<TrainingPoint> points;
    };
    struct Run {
        TrainingRequest request;
        /// None while the essays are read.
        std::vector<Curve> curves;
        QStringList notes;
        /// A finished run has one of these two.
        std::optional<ModelFile> model;
        std::vector<FoldTable> tables;

        bool finished() const { return model || !tables.empty(); }
    };

    /// The session's trainer, which is made when it is first asked for.
    static Trainer& of(Session& session);

    void start(const TrainingRequest& request);
    void cancel() { m_job.cancel(); }
    bool running() const { return m_job.running(); }
    /// The last that was started in this window.
    const std::optional<Run>& run() const { return m_run; }

    /// What was stopped or killed in the open project.
    std::optional<TrainingRequest> unfinished() const;
    void discardUnfinished();

Q_SIGNALS:
    /// A run has started, reached another stage or ended.
    void changed();
    /// A curve has grown.
    void advanced();

private:
    explicit Trainer(Session& session);
    /// On the job's thread. It touches the trainer only in what it posts.
    static Run work(Trainer* trainer, TrainingRun& training, const JobProgress& progress);
    void begin(const QStringList& folds, const QStringList& notes);
    void extend(std::size_t fold, std::span<const TrainingPoint> points);
    void finish(Run result);

    Session& m_session;
    std::optional<Run> m_run;
    /// A run waits for the one before it to save its checkpoint.
    std::shared_ptr<std::mutex> m_turn = std::make_shared<std::mutex>();
    Job m_job;
};

} // namespace traitmark
