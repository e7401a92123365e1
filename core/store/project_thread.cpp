#include "core/store/project_thread.h"

namespace traitmark {

ProjectThread::ProjectThread(QString path, Project::Mode mode)
    : m_path(std::move(path)), m_mode(mode)
{
    m_receiver.moveToThread(&m_thread);
    m_thread.start();
}

ProjectThread::~ProjectThread()
{
    enqueue([this] {
        m_project.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

void ProjectThread::enqueue(std::function<void()> task)
{
    QMetaObject::invokeMethod(&m_receiver, std::move(task), Qt::QueuedConnection);
}

Project& ProjectThread::project()
{
    if (!m_project)
        m_project = std::make_unique<Project>(m_path, m_mode);
    return *m_project;
}

} // namespace traitmark
