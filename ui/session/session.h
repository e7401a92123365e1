#pragma once

#include "core/domain/assignment.h"
#include "core/library/project_models.h"
#include "core/store/assignments.h"
#include "core/store/essay_row.h"
#include "ui/shared/job.h"

#include <QUndoStack>
#include <deque>

namespace traitmark {

class ProjectThread;
class Scoring;

enum class PageId { Essays, Rubric, Mark, Review, HandBack, Agreement, Map, Rounds, Models };

/// What the pages share: the open project, its current assignment with all of its essays' rows,
/// and the ways to change them. Nothing here waits for the project's file.
class Session : public QObject {
    Q_OBJECT

public:
    /// `model` is what Scorer::open() gets for essays that have no scores yet.
    explicit Session(const QString& model = {});
    ~Session() override;

    Activity& activity() { return m_activity; }
    Scoring& scoring() { return *m_scoring; }
    /// Emptied when another assignment is opened.
    QUndoStack& undoStack() { return m_undoStack; }

    /// Null with no project. A job takes a copy, and uses its call().
    const std::shared_ptr<ProjectThread>& store() const { return m_store; }
    const std::vector<Assignment>& assignments() const { return m_contents.assignments; }
    /// Its key is 0 where there is none. A page always has one.
    const Assignment& assignment() const { return m_contents.assignment; }
    /// By rising key. Valid until control returns to the event loop.
    const std::vector<EssayRow>& essays() const { return m_contents.essays; }
    const EssayRow* find(qint64 essay) const;
    const AssignedModels& models() const { return m_contents.models; }
    /// Whether no job, read or write is under way.
    bool idle() const { return !m_activity.busy() && m_tasks == 0; }

    /// Runs in a job before an assignment is shown, and gives its key, or 0 for the newest.
    using Prepare = std::function<qint64(ProjectThread&)>;
    /// If it fails, what was open stays open.
    void open(const QString& path, Project::Mode mode = Project::Mode::Open, Prepare prepare = {},
              const std::function<void()>& then = {});
    /// The same within the open project.
    void openAssignment(Prepare prepare, const std::function<void()>& then = {});
    void openAssignment(qint64 key);
    void close();

    /// Runs `task(Project&)` on the project's thread, then `done` with its result here, unless
    /// `context` has gone. Results come in the order asked for; a failure goes to a banner.
    template <class Task, class Done>
    void read(QObject* context, Task task, Done done)
    {
        post(context, [task = std::move(task), done = std::move(done)](Project& project) mutable {
            auto result = std::make_shared<decltype(task(project))>(task(project));
            return Finish([done, result]() mutable { done(std::move(*result)); });
        });
    }
    /// The same for an essay's text.
    void readText(QObject* context, qint64 essay, const std::function<void(const QString&)>& done);
    /// Changes the project, calls `done` once that is stored, and loads the rows again.
    void write(QObject* context, std::function<void(Project&)> task,
               const std::function<void()>& done = {});
    /// Loads the assignments and rows again, as after a job has changed them.
    void reload();
    /// The same after a change of essays, which are then read and scored.
    void reloadAndScore();
    /// Reloads if another program, such as the command line, has changed the project.
    void noticeOutsideChanges();

    // Each of these shows at once, is stored at once, and can be undone.

    /// An empty level takes the mark back. The class is then scored again.
    void setMark(qint64 essay, const QString& trait, std::optional<double> level);
    void setReviewed(qint64 essay, bool reviewed);
    /// `action` names the change in the Edit menu.
    void setAssignment(const QString& action, const Assignment& edited,
                       const TraitRenames& renames = {});
    /// Accepts the model's scores for these essays, where they have not been accepted yet.
    void accept(const std::vector<qint64>& essays);
    void withdrawAcceptance(const std::vector<qint64>& essays);

    void setComment(qint64 essay, const QString& comment);
    /// Whether a mark or comment is still on its way to the file.
    bool saving() const { return !m_unsaved.empty(); }

    /// Goes to the Essays page, or to Mark, with this essay chosen.
    void showEssay(qint64 essay, PageId page = PageId::Essays) { Q_EMIT pageWanted(page, essay); }
    void showPage(PageId page) { Q_EMIT pageWanted(page, 0); }
    /// Asks the user for essays to add.
    void askForEssays() { Q_EMIT essaysWanted(); }

Q_SIGNALS:
    /// The last chance to store something in the assignment that has been open.
    void closing();
    /// Another project or assignment is open, or none. The pages are made anew.
    void opened();
    /// Anything in assignment(), assignments() or essays() may differ.
    void changed();
    /// A mark was given, taken back, undone or redone. It follows changed().
    void marked(qint64 essay, const QString& trait);
    void savingChanged();
    void pageWanted(traitmark::PageId page, qint64 essay);
    void essaysWanted();

private:
    friend class Scoring;
    struct Contents {
        std::vector<Assignment> assignments;
        Assignment assignment;
        std::vector<EssayRow> essays;
        AssignedModels models;

        static Contents load(Project& project, qint64 assignment);
        EssayRow* find(qint64 essay);
    };
    using Finish = std::function<void()>;
    using Edit = std::function<void(Contents&)>;

    void post(QObject* context, std::function<Finish(Project&)> task,
              const std::function<void()>& failed = {});
    void enter(const std::shared_ptr<ProjectThread>& store, Prepare prepare,
               const std::function<void()>& then);
    void replace(std::shared_ptr<ProjectThread> store, Contents contents);
    void take(Contents contents);
    void backUp();
    void edit(const Edit& shown, std::function<void(Project&)> stored,
              const std::function<void()>& done = {});
    void editRow(qint64 essay, const std::function<void(EssayRow&)>& shown,
                 std::function<void(Project&)> stored, const std::function<void()>& done = {});
    void storeAssignment(const Assignment& edited, const TraitRenames& renames);

    Activity m_activity;
    std::shared_ptr<ProjectThread> m_store;
    Contents m_contents;
    /// Edits that are shown and not yet stored, which rows loaded meanwhile would lack.
    std::deque<Edit> m_unsaved;
    /// Counts the openings, so that what was asked of an earlier assignment is known.
    int m_opening = 0;
    int m_tasks = 0;
    bool m_loading = false;
    bool m_loadAgain = false;
    bool m_scoreWhenLoaded = false;
    QUndoStack m_undoStack;
    Job m_openJob{m_activity};
    std::unique_ptr<Scoring> m_scoring;
};

} // namespace traitmark
