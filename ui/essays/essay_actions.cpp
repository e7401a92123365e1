#include "ui/essays/essay_actions.h"

#include "core/store/backups.h"
#include "core/store/essays.h"
#include "core/workflow/exporting.h"
#include "core/workflow/importing.h"
#include "core/workflow/review_queue.h"
#include "ui/essays/score_text.h"
#include "ui/session/essay_name.h"
#include "ui/session/scoring.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QTextEdit>
#include <QVBoxLayout>
#include <set>

namespace traitmark {

namespace {

void showProblems(QWidget* parent, const QString& title, const std::vector<Problem>& problems)
{
    QString html;
    for (const Problem& problem : problems) {
        html += QString("<p><b>%1</b><br>%2</p>")
                    .arg(problem.source.toHtmlEscaped(), problem.cause.toHtmlEscaped());
    }
    auto* dialog = new Dialog(parent, title);
    auto* list = named(new QTextEdit, "problems", title);
    list->setReadOnly(true);
    list->setHtml(html);
    dialog->body()->addWidget(list);
    dialog->resize(640, 420);
    dialog->open();
}

} // namespace

void tellProblems(Activity& activity, QWidget* parent, const QString& summary,
                  const std::vector<Problem>& problems)
{
    if (problems.size() == 1)
        return activity.tell(
            {Tone::Warning,
             QString("%1 %2: %3").arg(summary, problems[0].source, problems[0].cause)});
    activity.tell({Tone::Warning, summary, EssayActions::tr("Show which, and why"),
                   [=, window = parent->window()] { showProblems(window, summary, problems); }});
}

EssayActions::EssayActions(Session& session, QWidget* parent)
    : QObject(parent), m_session(session), m_parent(parent), m_exporting(session.activity()),
      m_importing(session.activity()), m_erasing(session.activity())
{
    // After Cancel or a failure too, by when some of it may have been done.
    connect(&m_erasing, &Job::ended, &session, &Session::reloadAndScore);
    connect(&m_importing, &Job::ended, &session, [&session] {
        session.reload();
        session.scoring().refit();
    });
}

void EssayActions::exportScores()
{
    if (!m_session.scoring().checkStored())
        return;
    const auto write = [this](const QString& path) {
        const auto work = [path, store = m_session.store(),
                           assignment = m_session.assignment()](const Progress& progress) {
            const auto rows =
                store->call([&](Project& project) { return listEssays(project, assignment.key); });
            progress.check();
            traitmark::exportScores(path, assignment.rubric, rows);
        };
        m_exporting.start(tr("Exporting scores"), work, [this, path] {
            m_session.activity().tell(
                {Tone::Done, tr("The scores are in %1.").arg(QDir::toNativeSeparators(path))});
        });
    };
    chooseSavePath(m_parent, tr("Export scores"), tr("%1 scores").arg(m_session.assignment().title),
                   tr("CSV table (*.csv);;Excel workbook (*.xlsx);;JSON (*.json)"), write);
}

void EssayActions::importMarks()
{
    const auto report = [this](RatingsImport result) {
        const QString stored = tr("Marks imported: %L1.").arg(result.stored);
        result.problems.insert(result.problems.end(), result.conflicts.begin(),
                               result.conflicts.end());
        if (result.problems.empty())
            return m_session.activity().tell({Tone::Done, stored});
        tellProblems(m_session.activity(), m_parent,
                     stored + ' ' + tr("Left out: %L1.").arg(result.problems.size()),
                     result.problems);
    };
    const auto read = [this, report](const QString& path) {
        const auto work = [path, store = m_session.store(),
                           key = m_session.assignment().key](const Progress&) {
            return traitmark::importMarks(*store, key, path);
        };
        m_importing.start(tr("Importing marks"), work, report);
    };
    chooseTable(m_parent, tr("Import your marks: a table of id and one column a trait"), read);
}

void EssayActions::accept(const std::vector<qint64>& essays)
{
    if (!m_session.scoring().checkStored())
        return;
    const Rubric& rubric = m_session.assignment().rubric;
    std::set<qint64> inReview;
    for (const ReviewItem& item : reviewQueue(rubric, m_session.essays()))
        inReview.insert(item.essay);
    std::vector<qint64> all;
    std::vector<qint64> clear;
    bool provisional = false;
    for (const qint64 key : essays) {
        const EssayRow* row = m_session.find(key);
        if (!row || !awaitsAcceptance(rubric, *row))
            continue;
        all.push_back(key);
        provisional = provisional || hasProvisional(*row);
        if (!inReview.contains(key))
            clear.push_back(key);
    }
    if (all.empty())
        return m_session.activity().tell({Tone::Info, tr("These essays have no score to accept.")});

    auto* leaveOut = new QCheckBox(
        tr("Leave out the %1 waiting in Review").arg(essayCount(all.size() - clear.size())));
    leaveOut->setObjectName("leaveOutReview");
    leaveOut->setChecked(!clear.empty());
    Dialog* dialog = confirm(
        m_parent, tr("Accept Traitmark's scores for %1?").arg(essayCount(all.size())),
        tr("Accepted scores can go to a gradebook and to students, and stay as they are when you "
           "mark more essays. They do not count as your marks."),
        tr("Accept"), [=, this] { m_session.accept(leaveOut->isChecked() ? clear : all); });
    if (provisional) {
        dialog->body()->addWidget(makeLabel(
            tr("Some are still provisional: they have not been fitted to your own marks."),
            TextStyle::Warning));
    }
    if (clear.empty())
        dialog->body()->addWidget(
            makeLabel(tr("All of them are waiting in Review."), TextStyle::Warning));
    dialog->body()->addWidget(leaveOut);
    leaveOut->setHidden(clear.empty() || clear.size() == all.size());
}

void EssayActions::removeEssays(const std::vector<qint64>& essays)
{
    askToErase(
        tr("Remove %1?").arg(essayCount(essays.size())),
        tr("The text, marks and comments are erased from the project. This cannot be undone."),
        [essays](ProjectThread& store) { traitmark::removeEssays(store, essays); });
}

void EssayActions::removeStudent(qint64 essay)
{
    const auto find = [essay](Project& project) { return essaysOfSameStudent(project, essay); };
    m_session.read(this, find, [this, essay](const std::vector<qint64>& essays) {
        const EssayRow* row = m_session.find(essay);
        if (!row)
            return;
        askToErase(
            tr("Remove the student %1?").arg(essayName(*row)),
            tr("All of this student's work in the project (%1) is erased, with its marks and "
               "comments. This cannot be undone.")
                .arg(essayCount(essays.size())),
            [essays](ProjectThread& store) { traitmark::removeEssays(store, essays); });
    });
}

void EssayActions::removeAssignment()
{
    askToErase(tr("Remove the assignment “%1”?").arg(m_session.assignment().title),
               tr("Its rubric and %1 are erased from the project with their marks and comments. "
                  "This cannot be undone.")
                   .arg(essayCount(m_session.essays().size())),
               [key = m_session.assignment().key](ProjectThread& store) {
                   traitmark::removeAssignment(store, key);
               });
}

void EssayActions::askToErase(const QString& title, const QString& text,
                              const std::function<void(ProjectThread&)>& erase)
{
    auto* backups = new QCheckBox(tr("Also delete the project's backups, which hold copies"));
    backups->setObjectName("clearBackups");
    const auto start = [this, erase, backups] {
        // Scoring that is under way would put the essays back into the caches.
        m_session.scoring().reset();
        m_session.undoStack().clear();
        const auto work = [erase, store = m_session.store(),
                           clear = backups->isChecked()](const Progress&) {
            erase(*store);
            if (clear)
                clearBackups(store->path());
        };
        m_erasing.start(tr("Removing"), work, [] {});
    };
    Dialog* dialog = confirm(m_parent, title, text, tr("Remove"), start);
    dialog->body()->addWidget(backups);
    dialog->acceptButton()->setDefault(false);
    backups->setFocus();
}

} // namespace traitmark
