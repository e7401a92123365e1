#include "ui/shell/project_dialogs.h"

#include "core/domain/error.h"
#include "core/store/backups.h"
#include "core/store/project_thread.h"
#include "ui/shared/check_list.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/direction.h"
#include "ui/shared/widgets.h"

#include <QListWidget>
#include <QVBoxLayout>
#include <algorithm>

namespace traitmark {

void offerBackups(Session& session, QWidget* parent)
{
    const QString title = Tr::tr("Restore from a backup");
    const std::vector<Backup> backups = listBackups(session.store()->path());
    if (backups.empty()) {
        return inform(parent, title,
                      Tr::tr("This project has no backups yet. One is made for every hour or so in "
                             "which you work on it."));
    }
    auto* list = named(new QListWidget, "backups", Tr::tr("Backups"));
    const QLocale locale;
    for (const Backup& backup : backups) {
        const QDateTime time = backup.time.toLocalTime();
        //: A date and a time.
        list->addItem(Tr::tr("%1 at %2")
                          .arg(locale.toString(time.date()),
                               locale.toString(time.time(), QLocale::ShortFormat)));
    }
    list->setCurrentRow(0);
    const auto restore = [&session, list, backups] {
        const Notice done{
            Tone::Done, Tr::tr("The project is as it was on %1.").arg(list->currentItem()->text())};
        session.openAssignment(
            [path = backups[list->currentRow()].path,
             key = session.assignment().key](ProjectThread& store) {
                store.call([&](Project& project) { restoreBackup(project, path); });
                return key;
            },
            [&session, done] { session.activity().tell(done); });
    };
    confirm(parent, title,
            Tr::tr("The whole project goes back to the time that you choose. What it holds now is "
                   "backed up first, so you can come back to it."),
            Tr::tr("Restore"), restore)
        ->body()
        ->addWidget(list);
}

void offerStandards(Session& session, QWidget* parent)
{
    const qint64 key = session.assignment().key;
    const auto offer = [&session, parent, key](const std::vector<qint64>& carried) {
        const QString title = Tr::tr("Use your standard from other assignments");
        auto list = std::make_unique<CheckList>("standards", Tr::tr("Assignments"));
        std::vector<qint64> others;
        for (const Assignment& other : session.assignments()) {
            if (other.key == key || !sharesRubric(other, session.assignment().rubric))
                continue;
            others.push_back(other.key);
            list->add(embedded(other.title), std::ranges::contains(carried, other.key));
        }
        if (list->count() == 0) {
            return inform(parent, title,
                          Tr::tr("No other assignment in this project has the same traits on the "
                                 "same scales."));
        }
        const auto store = [&session, key, others, items = list.get()] {
            const std::vector<qint64> chosen = items->ticked(others);
            session.write(&session,
                          [=](Project& project) { setCarriedStandards(project, key, chosen); });
            session.reloadAndScore();
        };
        confirm(
            parent, title,
            Tr::tr("The essays that you marked in the assignments ticked here help to score this "
                   "one, along with those that you mark in it."),
            Tr::tr("Score again"), store)
            ->body()
            ->addWidget(list.release());
    };
    session.read(parent, [key](Project& project) { return carriedStandards(project, key); }, offer);
}

} // namespace traitmark
