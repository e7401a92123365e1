#include "ui/handback/deliveries.h"

#include "core/formats/files.h"
#include "core/store/essays.h"
#include "core/store/project_thread.h"
#include "ui/handback/gradebook_dialog.h"
#include "ui/handback/paper.h"
#include "ui/handback/reports.h"
#include "ui/session/session.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace traitmark {
namespace {

ClassWork loadWork(ProjectThread& store, qint64 key)
{
    return store.call([key](Project& project) {
        const Assignment assignment = loadAssignment(project, key);
        return ClassWork{assignment.title, assignment.rubric,
                         loadPoints(project, key, assignment.rubric), listEssays(project, key)};
    });
}

QString folderOf(const QString& path)
{
    return QFileInfo(path).absolutePath();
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
    chooseFile(m_parent, tr("Choose the file that you exported from Canvas or Moodle"),
               tr("Tables (*.csv *.tsv *.xlsx);;All files (*)"),
               [this](const QString& path) { preview(path); });
}

void Deliveries::preview(const QString& path)
{
    newJob()->start(
        tr("Reading the gradebook"),
        [path, store = m_session.store(), key = m_session.assignment().key](const JobProgress&) {
            return std::pair(Gradebook(path), loadWork(*store, key));
        },
        [this, path](std::pair<Gradebook, ClassWork> read) {
            auto* dialog =
                new GradebookDialog(m_parent, std::move(read.first), std::move(read.second));
            connect(dialog, &QDialog::accepted, this, [=, this] { saveFilled(*dialog, path); });
            dialog->open();
        });
}

void Deliveries::saveFilled(const GradebookDialog& dialog, const QString& original)
{
    const auto save = [this, bytes = dialog.bytes(), changes = dialog.changes(),
                       names = dialog.names()](const QString& path) {
        m_session.write(this, [names](Project& project) { renameStudents(project, names); });
        deliver(folderOf(path), [=](const ClassWork&, const Progress&) {
            writeAtomically(path, bytes);
            return tr("Grades written: %1. Now upload %2 to your platform.")
                .arg(QString::number(changes), QFileInfo(path).fileName());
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
            const auto left = std::ssize(work.essays) - written;
            return tr("PDFs saved in “%1”: %2.").arg(name, QString::number(written)) +
                   (left > 0 ? u' ' + tr("Essays with no grade yet, and so no PDF: %1.").arg(left)
                             : QString());
        });
    });
}

void Deliveries::saveSummary()
{
    const auto save = [this](const QString& path) {
        deliver(folderOf(path), [path](const ClassWork& work, const Progress&) {
            writeClassSummary(path, work);
            return tr("Saved %1.").arg(QFileInfo(path).fileName());
        });
    };
    chooseSavePath(m_parent, tr("Save the class summary"),
                   tr("%1 summary").arg(m_session.assignment().title) + ".pdf", tr("PDF (*.pdf)"),
                   save);
}

void Deliveries::saveGrades()
{
    const auto save = [this](const QString& path) {
        deliver(folderOf(path), [path](const ClassWork& work, const Progress&) {
            writeTable(path, gradesTable(work.essays, work.rubric, work.points));
            return tr("Saved %1.").arg(QFileInfo(path).fileName());
        });
    };
    chooseSavePath(m_parent, tr("Save the grades"),
                   tr("%1 grades").arg(m_session.assignment().title),
                   tr("Excel workbook (*.xlsx);;CSV (*.csv)"), save);
}

void Deliveries::deliver(const QString& folder,
                         const std::function<QString(const ClassWork&, const Progress&)>& write)
{
    newJob()->start(
        tr("Saving"),
        [write, store = m_session.store(), key = m_session.assignment().key](
            const JobProgress& progress) { return write(loadWork(*store, key), progress); },
        [this, folder](const QString& message) {
            m_session.activity().tell({Tone::Done, message, tr("Show the folder"), [folder] {
                                           QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
                                       }});
        });
}

} // namespace traitmark
