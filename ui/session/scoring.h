#pragma once

#include "core/workflow/scoring.h"
#include "ui/shared/job.h"

#include <QTimer>
#include <mutex>

namespace traitmark {

class Session;

/// Keeps the current assignment's scores in step with its essays, rubric and marks, and holds what
/// the model made of the essays. A class keeps the model that scored it until scoreAgain() or
/// choose().
class Scoring : public QObject {
    Q_OBJECT

public:
    Scoring(Session& session, QString defaultModel);

    /// Null until the essays have been read; prepare() sees to that. Jobs may share it.
    const std::shared_ptr<const ClassReadings>& readings() const { return m_readings; }
    /// The model that made the readings; null until then.
    const std::shared_ptr<const Scorer>& scorer() const { return m_scorer; }
    /// Empty until there have been readings.
    const ClassFit& fit() const { return m_fit; }
    bool running() const { return m_job.running(); }
    /// Whether the scores shown are the stored ones. If not, the user is asked to wait for them.
    bool checkStored();
    /// The models that scored this class, or else the one that is to, as Scorer::open() takes them.
    /// They are not for showing: see nameInReference().
    QStringList models() const;
    /// The first of those.
    QString model() const { return models().constFirst(); }

    /// Gets readings() and fit(), changing no stored score. After a failure or Cancel it does not
    /// try again by itself, so a page may call it whenever it refreshes.
    void prepare();
    /// Scores the class by its present rubric and marks.
    void refit();
    /// Reads the essays anew first: after a change of essays, prompt or carried standards.
    void score();
    /// The same, with the model that was chosen for the assignment, or else the default.
    void scoreAgain();
    /// The same with this model, which is remembered once it has scored. Empty for the default.
    void choose(const QString& model);
    /// Forgets all about the assignment that was open.
    void reset();

Q_SIGNALS:
    /// readings(), fit() or running() differs.
    void changed();

private:
    enum class Outcome { Stored, OnlyDescribed };
    struct Task;
    QStringList modelsAfresh(const QString& chosen) const;
    /// `kept` come before the chosen model and the default.
    void start(const QStringList& kept, Outcome outcome, const std::optional<QString>& choice = {});
    void finish();
    void showEarly(const ModelScores& scores);
    void keepEarly();

    Session& m_session;
    QString m_defaultModel;
    std::shared_ptr<const Scorer> m_scorer;
    std::shared_ptr<const ClassReadings> m_readings;
    ClassFit m_fit;
    bool m_tried = false;
    bool m_refitWanted = false;
    /// Shown while the rest of the class is read, and not yet stored.
    std::vector<ModelScores> m_early;
    Rubric m_earlyRubric;
    /// Keeps a cancelled job's scores from being stored after those of the job that replaced it.
    std::shared_ptr<std::mutex> m_storing = std::make_shared<std::mutex>();
    QTimer m_earlyScores;
    Job m_job;
    Job m_keeping;
};

} // namespace traitmark
