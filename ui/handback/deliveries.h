#pragma once

#include "core/handback/filling.h"
#include "ui/shared/job.h"

class QWidget;

namespace traitmark {

class GradebookDialog;
class Session;

/// The ways in which grades leave the project. Each asks where to, writes in the background and
/// says what it did.
class Deliveries : public QObject {
    Q_OBJECT

public:
    Deliveries(Session& session, QWidget* parent);

    void fillGradebook();
    void saveStudentReports();
    void saveSummary();
    void saveGrades();

private:
    /// Each delivery has its own, so that starting one does not cancel another.
    Job* newJob();
    void preview(const QString& path);
    void saveFilled(const GradebookDialog& dialog, const QString& original);
    /// Runs `write` on the work as the project holds it, and shows the message that it gives.
    void deliver(const QString& folder,
                 const std::function<QString(const ClassWork&, const Progress&)>& write);

    Session& m_session;
    QWidget* m_parent;
};

} // namespace traitmark
