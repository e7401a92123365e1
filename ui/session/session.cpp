#include "ui/session/session.h"

#include "core/store/backups.h"
#include "core/store/essays.h"
#include "core/store/project_thread.h"
#include "ui/session/scoring.h"

#include <QFutureWatcher>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>
#include <algorithm>

namespace traitmark {

Session::Contents Session::Contents::load(Project& project, qint64 assignment)
{
    Contents contents;
    project.read([&] {
        contents.assignments = listAssignments(project);
        if (contents.assignments.empty())
            return;
        const auto found = std::ranges::find(contents.assignments, assignment, &Assignment::key);
        contents.assignment =
            found == contents.assignments.end() ? contents.assignments.back() : *found;
        contents.essays = listEssays(project, contents.assignment.key);
        contents.models = assignedModels(project, contents.assignment.key);
    });
    return contents;
}

EssayRow* Session::Contents::find(qint64 essay)
{
    const auto found = std::ranges::lower_bound(essays, essay, {}, &EssayRow::key);
    return found != essays.end() && found->key == essay ? &*found : nullptr;
}

Session::Session(const QString& model) : m_scoring(std::make_unique<Scoring>(*this, model))
{
    auto* backups = new QTimer(this);
    connect(backups, &QTimer::timeout, this, &Session::backUp);
    backups->start(std::chrono::minutes(10));
}

Session::~Session() = default;

const EssayRow* Session::find(qint64 essay) const
{
    return const_cast<Contents&>(m_contents).find(essay);
}

void Session::open(const QString& path, Project::Mode mode, Prepare prepare,
                   const std::function<void()>& then)
{
    enter(std::make_shared<ProjectThread>(path, mode), std::move(prepare), then);
}

void Session::openAssignment(Prepare prepare, const std::function<void()>& then)
{
    enter(m_store, std::move(prepare), then);
}

void Session::openAssignment(qint64 key)
{
    openAssignment([key](ProjectThread&) { return key; });
}

void Session::close()
{
    m_openJob.cancel();
    replace(nullptr, {});
}

void Session::enter(const std::shared_ptr<ProjectThread>& store, Prepare prepare,
                    const std::function<void()>& then)
{
    const auto load = [store, prepare = std::move(prepare)](const Progress&) {
        const qint64 key = prepare ? prepare(*store) : 0;
        return store->call([key](Project& project) { return Contents::load(project, key); });
    };
    m_openJob.start(tr("Opening"), load, [this, store, then](Contents contents) {
        replace(store, std::move(contents));
        if (then)
            then();
        else
            backUp();
    });
}

void Session::replace(std::shared_ptr<ProjectThread> store, Contents contents)
{
    Q_EMIT closing();
    ++m_opening;
    m_scoring->reset();
    m_undoStack.clear();
    m_unsaved.clear();
    m_loading = m_loadAgain = m_scoreWhenLoaded = false;
    m_store = std::move(store);
    take(std::move(contents));
    Q_EMIT opened();
}

void Session::take(Contents contents)
{
    // Freeing the rows of a large class takes long enough to be felt.
    auto old = std::make_shared<Contents>(std::exchange(m_contents, std::move(contents)));
    QThreadPool::globalInstance()->start([old = std::move(old)] {});
    for (const Edit& shown : m_unsaved)
        shown(m_contents);
}

void Session::post(QObject* context, std::function<Finish(Project&)> task,
                   const std::function<void()>& failed)
{
    auto* watcher = new QFutureWatcher<Finish>(this);
    const auto deliver = [this, watcher, failed, context = QPointer(context), opening = m_opening] {
        watcher->deleteLater();
        Finish finish;
        const bool stored = m_activity.attempt([&] { finish = watcher->result(); });
        if (const Finish& next = stored ? finish : failed; next && context && opening == m_opening)
            m_activity.attempt(next);
        --m_tasks;
    };
    connect(watcher, &QFutureWatcherBase::finished, this, deliver);
    ++m_tasks;
    watcher->setFuture(m_store->post(std::move(task)));
}

void Session::readText(QObject* context, qint64 essay,
                       const std::function<void(const QString&)>& done)
{
    post(context, [essay, done](Project& project) {
        return Finish([done, text = loadEssay(project, essay).text] { done(text); });
    });
}

void Session::write(QObject* context, std::function<void(Project&)> task,
                    const std::function<void()>& done)
{
    post(context, [task = std::move(task), done](Project& project) {
        task(project);
        return done;
    });
    reload();
}

void Session::reload()
{
    m_loadAgain = m_loading;
    if (!m_store || m_loading)
        return;
    m_loading = true;
    const auto show = [this](Contents contents) {
        if (contents.assignment.key != assignment().key)
            return replace(m_store, std::move(contents));
        m_loading = false;
        take(std::move(contents));
        if (m_loadAgain)
            reload();
        else if (std::exchange(m_scoreWhenLoaded, false) && !essays().empty())
            m_scoring->score();
        Q_EMIT changed();
    };
    const auto load = [show, key = assignment().key](Project& project) {
        const auto contents = std::make_shared<Contents>(Contents::load(project, key));
        return Finish([show, contents] { show(std::move(*contents)); });
    };
    post(this, load, [this] { m_loading = false; });
}

void Session::reloadAndScore()
{
    m_scoreWhenLoaded = true;
    reload();
}

void Session::noticeOutsideChanges()
{
    if (!m_store)
        return;
    read(this, std::mem_fn(&Project::changedElsewhere), [this](bool changedElsewhere) {
        if (changedElsewhere)
            reload();
    });
}

void Session::backUp()
{
    if (!m_store)
        return;
    post(this, [](Project& project) {
        backUpIfDue(project);
        return Finish();
    });
}

} // namespace traitmark
