#include "ui/session/offline_setup.h"

#include "core/hub/offline.h"
#include "core/scoring/scorer.h"
#include "ui/session/scoring.h"
#include "ui/session/session.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

#include <QDir>
#include <QLabel>
#include <QVBoxLayout>

namespace traitmark {
namespace {

/// A job that outlasts the dialog that asked for it.
Job& loneJob(Session& session)
{
    auto* job = new Job(session.activity());
    job->setParent(&session.scoring());
    QObject::connect(job, &Job::ended, job, &QObject::deleteLater);
    return *job;
}

void tellInstalled(Session& session)
{
    Notice notice{Tone::Done, Tr::tr("The scorer is installed, and needs no internet.")};
    if (!session.essays().empty()) {
        notice.actionText = Tr::tr("Score this class again");
        notice.action = [&session] { session.scoring().scoreAgain(); };
    }
    session.activity().tell(notice);
}

void install(Session& session, const QString& folder)
{
    const auto work = [folder](const JobProgress& progress) {
        const ModelInfo model = Scorer::describe({});
        installBackbone(model.backbone, model.backboneFiles, folder, Users::Me, progress);
    };
    loneJob(session).start(Tr::tr("Installing the scorer"), work,
                           [&session] { tellInstalled(session); });
}

void save(Session& session, const QString& folder)
{
    const auto work = [folder](const JobProgress& progress) {
        const ModelInfo model = Scorer::describe({});
        return saveBackbone(model.backbone, model.backboneFiles, folder, progress);
    };
    const auto done = [&session](const QString& saved) {
        session.activity().tell(
            {Tone::Done, Tr::tr("The scorer is saved in %1. Take it to the other computer.")
                             .arg(QDir::toNativeSeparators(saved))});
    };
    loneJob(session).start(Tr::tr("Saving the scorer"), work, done);
}

} // namespace

void offerOfflineSetup(Session& session, QWidget* window, const QString& failure)
{
    Dialog* dialog = confirm(
        window, Tr::tr("Set up without internet"),
        Tr::tr("The most accurate scorer is a download of about 500 MB. A computer without "
               "internet can have it from a memory stick or a shared folder.\n\n"
               "1. On a computer with internet, open this window and choose “Save a copy”.\n"
               "2. On the one without, choose “Install from a folder”, and pick that copy."),
        Tr::tr("Install from a folder…"), [&session, window] {
            chooseFolder(window, Tr::tr("Choose the saved copy"),
                         [&session](const QString& from) { install(session, from); });
        });
    dialog->addChoice(Tr::tr("Save a copy…"), "saveCopy", [&session, window] {
        chooseFolder(window, Tr::tr("Choose where to save the copy"),
                     [&session](const QString& to) { save(session, to); });
    });
    if (!failure.isEmpty())
        dialog->body()->addWidget(makeLabel(failure, TextStyle::Muted));
}

} // namespace traitmark
