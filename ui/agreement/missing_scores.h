#pragma once

#include "core/analysis/evidence.h"
#include "ui/shared/job.h"

#include <QCoreApplication>
#include <span>

namespace traitmark {

class Session;

/// Knows which assignments the open one's model has not scored, and scores them all at once.
class MissingScores {
    Q_DECLARE_TR_FUNCTIONS(traitmark::MissingScores)

public:
    MissingScores(QWidget* page, Session& session);

    /// `evidence` is of `assignments`.
    void look(std::span<const qint64> assignments, const Evidence& evidence);
    /// What is missing, with the button for it. It has no text where nothing is.
    Notice notice();
    bool running() const { return m_job.running(); }

private:
    void ask();
    void score();

    QWidget* m_page;
    Session& m_session;
    /// The name on the open assignment's scores; empty while it has none.
    QString m_model;
    std::vector<qint64> m_assignments;
    /// How many of them another model has scored.
    int m_scoredByOthers = 0;
    Job m_job;
};

} // namespace traitmark
