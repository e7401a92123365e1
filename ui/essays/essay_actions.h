#pragma once

#include "core/domain/error.h"
#include "ui/session/session.h"

namespace traitmark {

class Dialog;

/// What can be done to many essays, or for good: each asks first, and says how it went.
class EssayActions : public QObject {
    Q_OBJECT

public:
    /// Its dialogs open over `parent`, which owns it.
    EssayActions(Session& session, QWidget* parent);

    void exportScores();
    void importMarks();
    void accept(const std::vector<qint64>& essays);
    void removeEssays(const std::vector<qint64>& essays);
    /// Removes all that the essay's student wrote, in every assignment.
    void removeStudent(qint64 essay);
    void removeAssignment();

private:
    using Erase = std::function<void(ProjectThread&)>;
    /// Asks, offering to clear the backups too, and then runs in a job what `chosen` gives.
    Dialog* askToErase(const QString& title, const QString& text,
                       const std::function<Erase()>& chosen);

    Session& m_session;
    QWidget* m_parent;
    Job m_exporting;
    Job m_importing;
    Job m_erasing;
};

/// Tells the user that some inputs could not be used, with a button that lists each and its cause.
void tellProblems(Activity& activity, QWidget* parent, const QString& summary,
                  const std::vector<Problem>& problems);

} // namespace traitmark
