#include "ui/essays/essay_actions.h"

#include "core/store/backups.h"
#include "core/store/essays.h"
#include "core/workflow/exporting.h"
#include "core/workflow/importing.h"
#include "core/workflow/review_queue.h"
#include "core/workflow/students.h"
#include "ui/essays/score_text.h"
#include "ui/session/essay_name.h"
#include "ui/session/scoring.h"
#include "ui/shared/check_list.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/direction.h"
#include "ui/shared/dotted.h"
#include "ui/shared/saved_notice.h"
#include "ui/shared/widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QTextEdit>
#include <QVBoxLayout>
#include <ranges>
#include <set>

namespace traitmark {

namespace {

/// Nobody reads more, and laying out thousands would stall the window.
constexpr int mostProblems = 500;

void showProblems(QWidget* parent, const QString& title, const std::vector<Problem>& problems)
{
    QString html;
    for (const Problem& problem : problems | std::views::take(mostProblems)) {
        html += QString("<p><b>%1</b><br>%2</p>")
                    .arg(embedded(problem.source).toHtmlEscaped(), problem.cause.toHtmlEscaped());
    }
    if (const auto more = std::ssize(problems) - mostProblems; more > 0)
        html += "<p>" + EssayActions::tr("There (is|are) %Ln more.", nullptr, int(more)) + "</p>";
    auto* dialog = new Dialog(parent, title);
    auto* list = named(new QTextEdit, "problems", title);
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setHtml(html);
    dialog->body()->addWidget(list);
    dialog->resize(640, 420);
    dialog->open();
}

std::function<void(ProjectThread&)> erasing(const std::vector<qint64>& essays)
{
    return [essays](ProjectThread& store) { removeEssays(store, essays); };
}

QString describe(const StudentsEssay& found)
{
    QStringList parts{found.assignment, found.essay.className, found.essay.student.name,
                      found.essay.student.id, found.essay.id.section(u'/', -1)};
    std::ranges::transform(parts, parts.begin(), embedded);
    return dotted(parts);
}

} // namespace

void tellProblems(Activity& activity, QWidget* parent, const QString& summary,
                  const std::vector<Problem>& problems)
{
    if (problems.size() == 1)
        return activity.tell(
            {Tone::Warning,
             QString("%1 %2: %3").arg(summary, embedded(problems[0].source), problems[0].cause)});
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
        m_exporting.start(tr("Exporting scores"), work,
                          [this, path] { m_session.activity().tell(savedNotice(path)); });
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

    auto* leaveOut = new QCheckBox(tr("Leave out the %Ln essay(s) waiting in Review", nullptr,
                                      int(all.size() - clear.size())));
    leaveOut->setObjectName("leaveOutReview");
    leaveOut->setChecked(!clear.empty());
    Dialog* dialog = confirm(
        m_parent, tr("Accept Traitmark’s scores for %Ln essay(s)?", nullptr, int(all.size())),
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
        tr("Remove %Ln essay(s)?", nullptr, int(essays.size())),
        tr("The text, marks and comments are erased from the project. This cannot be undone."),
        [essays] { return erasing(essays); });
}

void EssayActions::removeStudent(qint64 essay)
{
    const auto find = [essay](Project& project) { return essaysOfStudent(project, essay); };
    m_session.read(this, find, [this, essay](const std::vector<StudentsEssay>& found) {
        const EssayRow* row = m_session.find(essay);
        if (!row)
            return;
        auto* list = new CheckList("studentsEssays", tr("Essays that may be this student’s"));
        std::vector<qint64> keys;
        for (const StudentsEssay& each : found) {
            keys.push_back(each.essay.key);
            list->add(describe(each), each.likely);
        }
        askToErase(tr("Remove the student %1?").arg(embedded(essayName(*row))),
                   tr("The essays ticked are erased, with their marks and comments. Check that "
                      "each is this student’s: this cannot be undone."),
                   [list, keys] { return erasing(list->ticked(keys)); })
            ->body()
            ->insertWidget(1, list);
    });
}

void EssayActions::removeAssignment()
{
    const auto chosen = [key = m_session.assignment().key]() -> Erase {
        return [key](ProjectThread& store) { traitmark::removeAssignment(store, key); };
    };
    askToErase(tr("Remove the assignment “%1”?").arg(embedded(m_session.assignment().title)),
               tr("Its rubric and %Ln essay(s) are erased from the project with their marks and "
                  "comments. This cannot be undone.",
                  nullptr, int(m_session.essays().size())),
               chosen);
}

Dialog* EssayActions::askToErase(const QString& title, const QString& text,
                                 const std::function<Erase()>& chosen)
{
    auto* backups = new QCheckBox(tr("Also delete the project's backups, which hold copies"));
    backups->setObjectName("clearBackups");
    const auto start = [this, chosen, backups] {
        // Scoring that is under way would put the essays back into the caches.
        m_session.scoring().reset();
        m_session.undoStack().clear();
        const auto work = [erase = chosen(), store = m_session.store(),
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
    return dialog;
}

} // namespace traitmark
