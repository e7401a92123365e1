#include "ui/start/importer.h"

#include "core/rounds/packet.h"
#include "core/store/essays.h"
#include "ui/essays/essay_actions.h"
#include "ui/rounds/rating_window.h"
#include "ui/session/essay_name.h"
#include "ui/session/scoring.h"
#include "ui/shared/check_list.h"
#include "ui/shared/direction.h"
#include "ui/shared/widgets.h"
#include "ui/start/projects.h"

#include <QDir>
#include <QVBoxLayout>
#include <algorithm>

namespace traitmark {

namespace {

/// Names each file by its place within what was chosen, which is how the teacher knows it.
void shortenSources(std::vector<Problem>& problems, const QStringList& inputs)
{
    for (Problem& problem : problems) {
        const auto holder = std::ranges::find_if(
            inputs, [&](const QString& input) { return problem.source.startsWith(input + u'/'); });
        if (holder != inputs.end())
            problem.source.remove(0, holder->size() + 1);
        else if (QDir::isAbsolutePath(problem.source))
            problem.source = QFileInfo(problem.source).fileName();
    }
}

} // namespace

Importer::Importer(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window), m_job(session.activity())
{
    connect(&session, &Session::essaysWanted, this, [this] { addEssays(); });
    connect(&session, &Session::opened, this, [&session] {
        if (session.store())
            rememberProject(session.store()->path());
    });
    // After Cancel or a failure too, since the essays are stored as they are read.
    connect(&m_job, &Job::ended, &session, &Session::reload);
}

void Importer::take(const QStringList& paths)
{
    if (paths.size() == 1 && (paths[0].endsWith(".traitmark") || Project::isProject(paths[0])))
        m_session.open(paths[0], Project::Mode::Open,
                       [last = lastPlace(paths[0])](ProjectThread&) { return last.assignment; });
    else if (paths.size() == 1 && isPacket(paths[0]))
        openPacket(paths[0], m_window);
    else if (!paths.isEmpty())
        addEssays(paths);
}

void Importer::addEssays(const QStringList& inputs)
{
    const bool hasAssignment = m_session.assignment().key != 0;
    ask(inputs,
        hasAssignment ? AddDialog::Target::OpenAssignment : AddDialog::Target::NewAssignment);
}

void Importer::newAssignment()
{
    ask({}, AddDialog::Target::NewAssignment);
}

void Importer::chooseProject()
{
    chooseFile(m_window, tr("Open a project, or a rater's packet"),
               tr("Projects and packets (*.traitmark *.tmpacket);;All files (*)"),
               [this](const QString& path) { take({path}); });
}

void Importer::openSample()
{
    const QString path = projectPath(tr("Sample class"));
    QFileInfo(path).dir().mkpath(".");
    const auto prepare = [](ProjectThread& store) {
        const auto assignments = store.call(listAssignments);
        return assignments.empty() ? addSampleClass(store) : assignments.front().key;
    };
    m_session.open(path, Project::Mode::OpenOrCreate, prepare, [this] {
        const auto& rows = m_session.essays();
        if (!rows.empty() && rows.front().scores.model.isEmpty())
            m_session.scoring().score();
    });
}

void Importer::ask(const QStringList& inputs, AddDialog::Target target)
{
    if (m_job.running()) {
        return m_session.activity().tell(
            {Tone::Info, tr("Essays are still being added. Try again when that has finished.")});
    }
    m_session.activity().attempt([&] {
        auto* dialog = new AddDialog(m_session, m_window, inputs, target);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { add(dialog->addition()); });
        dialog->open();
    });
}

void Importer::add(const Addition& addition)
{
    if (!addition.assignment)
        return import(addition);
    const auto create = [addition](ProjectThread& store) {
        return store.call([&](Project& project) {
            qint64 key = 0;
            if (!addition.promptColumn.isEmpty())
                return key;
            project.write([&] {
                key = addAssignment(project, *addition.assignment);
                if (addition.carries != 0)
                    setCarriedStandards(project, key, {addition.carries});
            });
            return key;
        });
    };
    const auto then = [this, addition] { import(addition); };
    if (addition.projectPath.isEmpty())
        return m_session.openAssignment(create, then);
    QFileInfo(addition.projectPath).dir().mkpath(".");
    m_session.open(addition.projectPath, Project::Mode::OpenOrCreate, create, then);
}

void Importer::import(const Addition& addition)
{
    if (addition.inputs.isEmpty())
        return;
    const auto store = m_session.store();
    const qint64 key = m_session.assignment().key;
    const auto work = [store, key, addition](const Progress& progress) {
        ImportResult result =
            addition.promptColumn.isEmpty()
                ? importEssays(*store, key, addition.inputs, addition.className, progress)
                : importByPrompt(*store,
                                 {addition.promptColumn, *addition.assignment, addition.carries},
                                 addition.inputs, addition.className, progress);
        shortenSources(result.problems, addition.inputs);
        return result;
    };
    m_job.start(tr("Reading essays"), work, [=, this](const ImportResult& result) {
        if (store != m_session.store() || key != m_session.assignment().key)
            return report(result);
        if (addition.promptColumn.isEmpty() || result.added.empty())
            return finish(result, addition.className);
        const auto firstFilled = [essay = result.added.front()](ProjectThread& thread) {
            return thread.call([&](Project& project) { return assignmentOf(project, essay); });
        };
        m_session.openAssignment(firstFilled, [=, this] { finish(result, addition.className); });
    });
}

void Importer::finish(const ImportResult& result, const QString& className)
{
    report(result);
    if (!result.added.empty())
        m_session.reloadAndScore();
    if (!result.resubmissions.empty())
        offerResubmissions(result, className);
}

void Importer::report(const ImportResult& result)
{
    QString summary = result.added.empty()
                          ? tr("No essay was added.")
                          : tr("Added %Ln essay(s).", nullptr, int(result.added.size()));
    if (result.unchanged > 0)
        summary += ' ' + tr("%Ln essay(s) (was|were) here already.", nullptr, result.unchanged);
    if (!result.problems.empty()) {
        summary += ' ' + tr("%Ln could not be used.", nullptr, int(result.problems.size()));
        tellProblems(m_session.activity(), m_window, summary, result.problems);
    } else if (result.added.empty() || !m_session.essays().empty()) {
        // The first essays of an assignment speak for themselves.
        m_session.activity().tell({Tone::Done, summary});
    }
}

void Importer::offerResubmissions(const ImportResult& result, const QString& className)
{
    auto* list = new CheckList("resubmissions", tr("Resubmitted essays"));
    for (const Resubmission& each : result.resubmissions) {
        const EssayRow* row = m_session.find(each.replaces);
        const QString name = embedded(row ? essayName(*row) : each.essay.id);
        const bool marked = row && !row->marks.empty();
        list->add(marked ? tr("%1 (you marked the earlier draft)").arg(name) : name, true);
    }
    using Store = std::function<void(Project&, std::span<const Resubmission>)>;
    const auto storing = [this, list, all = result.resubmissions](const Store& store) {
        return [=, this] {
            const std::vector<Resubmission> chosen = list->ticked(all);
            m_session.write(this, [store, chosen](Project& project) { store(project, chosen); });
            m_session.reloadAndScore();
        };
    };
    Dialog* dialog = confirm(
        m_window,
        tr("Replace %Ln essay(s) with the new version(s)?", nullptr,
           int(result.resubmissions.size())),
        tr("These differ from the essays that you have. If you replace them they are scored again; "
           "your marks and comments stay, and any that you marked go to Review."),
        tr("Replace"), storing(replaceEssays));
    dialog->body()->addWidget(list);
    dialog->addChoice(tr("Keep both"), "keepBoth",
                      storing([className](Project& project, std::span<const Resubmission> chosen) {
                          keepBoth(project, chosen, className);
                      }));
}

} // namespace traitmark
