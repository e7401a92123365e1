#include "ui/handback/deliveries.h"

#include "core/formats/files.h"
#include "core/store/essays.h"
#include "core/store/project_thread.h"
#include "ui/handback/gradebook_dialog.h"
#include "ui/handback/reports.h"
#include "ui/session/session.h"
#include "ui/shared/direction.h"
#include "ui/shared/saved_notice.h"

#include <QDir>

namespace traitmark {
namespace {

ClassWork loadWork(ProjectThread& store, qint64 key)
{
    return store.call([key](Project& project) { return loadClassWork(project, key); });
}

} // namespace

Deliveries::Deliveries(Session& session, QWidget* parent)
    : QObject(parent), m_session(session), m_parent(parent)
{
}

Job* Deliveries::newJob()
{
    auto* job = new Job(m_session.activity());
    job->setParent(this);
    connect(job, &Job::ended, job, &QObject::deleteLater);
    return job;
}

void Deliveries::fillGradebook()
{
    chooseTable(m_parent, tr("Choose the file that you exported from Canvas or Moodle"),
                [this](const QString& path) { preview(path); });
}

void Deliveries::preview(const QString& path)
{
    newJob()->start(
        tr("Reading the gradebook"),
        [path, store = m_session.store(), key = m_session.assignment().key](const JobProgress&) {
            return std::make_shared<const Filling>(Gradebook(path), loadWork(*store, key));
        },
        [this, path](const std::shared_ptr<const Filling>& filling) {
            auto* dialog = new GradebookDialog(m_parent, m_session.activity(), filling);
            connect(dialog, &QDialog::accepted, this,
                    [=, this] { saveFilled(filling, dialog->plan(), path); });
            dialog->open();
        });
}

void Deliveries::saveFilled(const std::shared_ptr<const Filling>& filling,
                            const std::shared_ptr<const FillPlan>& plan, const QString& original)
{
    const auto save = [=, this](const QString& path) {
        m_session.write(this, [=](Project& project) {
            renameStudents(project, wholeNames(filling->gradebook, filling->work, *plan));
        });
        deliver(path, [=](const ClassWork&, const Progress&) {
            writeAtomically(path, filling->gradebook.filled(plan->edits));
            return tr("Wrote %Ln grade(s). Now upload %1 to your platform.", nullptr,
                      plan->changes())
                .arg(embedded(QFileInfo(path).fileName()));
        });
    };
    chooseSavePath(m_parent, tr("Save the filled copy"),
                   tr("%1 filled").arg(QFileInfo(original).completeBaseName()) + ".csv",
                   tr("CSV (*.csv)"), save);
}

void Deliveries::saveStudentReports()
{
    chooseFolder(m_parent, tr("Choose where to put the folder of PDFs"), [this](const QString& in) {
        const QString name = tr("%1 feedback").arg(safeFileName(m_session.assignment().title));
        const QString folder = QDir(in).filePath(name);
        deliver(folder, [=](const ClassWork& work, const Progress& progress) {
            const int written = writeStudentReports(folder, work, progress);
            const int left = int(work.essays.size()) - written;
            QString text = tr("Saved %Ln PDF(s) in “%1”.", nullptr, written).arg(embedded(name));
            if (left > 0)
                text += u' ' +
                        tr("%Ln essay(s) (has|have) no grade yet, and so no PDF.", nullptr, left);
            return text;
        });
    });
}

void Deliveries::saveSummary()
{
    const auto save = [this](const QString& path) {
        deliver(path, [path](const ClassWork& work, const Progress&) {
            writeClassSummary(path, work);
            return QString();
        });
    };
    chooseSavePath(m_parent, tr("Save the class summary"),
                   tr("%1 summary").arg(m_session.assignment().title) + ".pdf", tr("PDF (*.pdf)"),
                   save);
}

void Deliveries::saveGrades()
{
    const auto save = [this](const QString& path) {
        deliver(path, [path](const ClassWork& work, const Progress&) {
            writeTable(path, gradesTable(work.essays, work.rubric, work.points));
            return QString();
        });
    };
    chooseSavePath(m_parent, tr("Save the grades"),
                   tr("%1 grades").arg(m_session.assignment().title),
                   tr("Excel workbook (*.xlsx);;CSV (*.csv)"), save);
}

void Deliveries::deliver(const QString& path,
                         const std::function<QString(const ClassWork&, const Progress&)>& write)
{
    newJob()->start(
        tr("Saving"),
        [write, store = m_session.store(), key = m_session.assignment().key](
            const JobProgress& progress) { return write(loadWork(*store, key), progress); },
        [this, path](const QString& text) { m_session.activity().tell(savedNotice(path, text)); });
}

} // namespace traitmark
