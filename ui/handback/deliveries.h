#pragma once

#include "core/handback/filling.h"
#include "ui/shared/job.h"

class QWidget;

namespace traitmark {

class Session;
struct Filling;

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
    void saveFilled(const std::shared_ptr<const Filling>& filling,
                    const std::shared_ptr<const FillPlan>& plan, const QString& original);
    /// Runs `write` on the work as the project holds it, and says that `path` has been saved: in
    /// the words that it gives, if any.
    void deliver(const QString& path,
                 const std::function<QString(const ClassWork&, const Progress&)>& write);

    Session& m_session;
    QWidget* m_parent;
};

} // namespace traitmark
