#include "ui/session/offline_setup.h"

#include "core/hub/offline.h"
#include "core/scoring/scorer.h"
#include "core/scoring/untrained.h"
#include "ui/session/scoring.h"
#include "ui/session/session.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QVBoxLayout>
#include <functional>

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

void install(Session& session, const QString& model, const QString& folder)
{
    const auto work = [model, folder](const JobProgress& progress) {
        const ModelInfo info = Scorer::describe(model);
        installBackbone(info.backbone, info.backboneFiles, folder, Users::Me, progress);
    };
    const auto done = [&session] { tellInstalled(session); };
    loneJob(session).start(Tr::tr("Installing the scorer"), work, done);
}

void save(Session& session, const QString& model, const QString& folder)
{
    const auto work = [model, folder](const JobProgress& progress) {
        const ModelInfo info = Scorer::describe(model);
        return saveBackbone(info.backbone, info.backboneFiles, folder, progress);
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
    auto* scorers = named(new QComboBox, "scorer", Tr::tr("Scorer"));
    scorers->addItem(Tr::tr("The scorer for English essays (500 MB)"), QString());
    scorers->addItem(Tr::tr("The scorer for Arabic essays (720 MB)"), arabicModel);
    scorers->setCurrentIndex(session.scoring().model() == offlineArabicModel ? 1 : 0);
    const auto onFolder = [&session, window, scorers](const QString& title, auto act) {
        return [&session, window, scorers, title, act] {
            const QString model = scorers->currentData().toString();
            chooseFolder(window, title, std::bind_front(act, std::ref(session), model));
        };
    };
    Dialog* dialog = confirm(
        window, Tr::tr("Set up without internet"),
        Tr::tr("The most accurate scorer has to be downloaded once. A computer without internet "
               "can have it from a memory stick or a shared folder.\n\n"
               "1. On a computer with internet, open this window and choose “Save a copy”.\n"
               "2. On the one without, choose “Install from a folder”, and pick that copy."),
        Tr::tr("Install from a folder…"), onFolder(Tr::tr("Choose the saved copy"), install));
    dialog->addChoice(Tr::tr("Save a copy…"), "saveCopy",
                      onFolder(Tr::tr("Choose where to save the copy"), save));
    dialog->body()->addWidget(scorers);
    if (!failure.isEmpty())
        dialog->body()->addWidget(makeLabel(failure, TextStyle::Muted));
}

} // namespace traitmark
