#include "ui/rounds/rounds_page.h"

#include "core/rounds/oversight.h"
#include "core/rounds/packet.h"
#include "core/rounds/planning.h"
#include "core/rounds/ratings_table.h"
#include "core/store/backups.h"
#include "core/store/essays.h"
#include "core/store/project_thread.h"
#include "ui/rounds/adjudication_view.h"
#include "ui/rounds/import_dialog.h"
#include "ui/rounds/plan_dialog.h"
#include "ui/rounds/raters_view.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>
#include <QTabWidget>

namespace traitmark {
namespace {

struct Loaded {
    std::map<qint64, QString> names;
    std::shared_ptr<const Round> round;
    std::size_t lateEssays = 0;
};

QString saveFilter()
{
    return RoundsPage::tr("CSV (*.csv);;Excel workbook (*.xlsx)");
}

/// A packet that cannot be read does not keep the others out.
RatingsImport mergeAll(ProjectThread& store, qint64 round, const QStringList& paths,
                       OnConflict onConflict)
{
    RatingsImport all;
    for (const QString& path : paths) {
        try {
            const RatingsImport one =
                store.call([&](Project& p) { return mergePacket(p, round, path, onConflict); });
            all.stored += one.stored;
            std::ranges::copy(one.problems, std::back_inserter(all.problems));
            std::ranges::copy(one.conflicts, std::back_inserter(all.conflicts));
        } catch (const Error& error) {
            all.problems.push_back({{}, error.what()});
        }
    }
    return all;
}

} // namespace

RoundsPage::RoundsPage(Session& session)
    : Page(session, tr("Rating rounds")), m_rounds(named(new QComboBox, "rounds", tr("Round"))),
      m_stack(new QStackedLayout), m_tabs(named(new QTabWidget, "roundTabs", tr("Round"))),
      m_raters(new RatersView(session)), m_adjudication(new AdjudicationView(session)),
      m_job(session.activity())
{
    m_rounds->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_rounds, &QComboBox::activated, this, [this] {
        m_round = m_rounds->currentData().toLongLong();
        invalidate();
    });
    addToHeader(m_rounds);
    addToHeader(makeButton(tr("Import ratings…"), "importRatings", [this] { importRatings(); }));
    addToHeader(makeMoreButton());

    auto* empty = new EmptyState;
    empty->setContent({"rounds", tr("Have several people rate these essays"),
                       tr("A round shares the essays out among raters, who see no names and no "
                          "other scores. Where two of them are far apart, you decide."),
                       tr("Plan a round…"), [this] { planRound(); }});
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_raters, tr("Raters"));
    m_tabs->addTab(m_adjudication, {});
    m_stack->addWidget(empty);
    m_stack->addWidget(m_tabs);
    setContent(m_stack);
}

QWidget* RoundsPage::makeMoreButton()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& text, const char* name, const std::function<void()>& act) {
        QAction* action = menu->addAction(text, this, act);
        action->setObjectName(name);
        return action;
    };
    add(tr("Plan a new round…"), "planRound", [this] { planRound(); });
    m_roundActions << add(tr("Merge returned packets…"), "mergePackets", [this] {
        chooseFiles(this, tr("Merge returned packets"), tr("Packets (*%1)").arg(packetSuffix),
                    [this](const QStringList& paths) { mergePackets(paths, OnConflict::Keep); });
    });
    menu->addSeparator();
    m_roundActions << add(tr("Export final scores…"), "exportFinals",
                          [this] { exportFinalScores(); });
    add(tr("Export all ratings…"), "exportRatings", [this] { exportRatings(); });
    menu->addSeparator();
    m_roundActions << add(tr("Delete this round…"), "deleteRound", [this] { deleteRound(); });
    auto* button = named(new QPushButton(tr("More")), "roundMenu", tr("More"));
    button->setMenu(menu);
    return button;
}

void RoundsPage::refresh()
{
    if (showIfNoEssays("rounds"))
        return;
    const auto load = [assignment = session().assignment().key,
                       wanted = m_round](Project& project) {
        Loaded loaded{listRounds(project, assignment)};
        if (!loaded.names.empty()) {
            const qint64 key =
                loaded.names.contains(wanted) ? wanted : loaded.names.rbegin()->first;
            loaded.round = std::make_shared<Round>(loadRound(project, key));
            loaded.lateEssays = lateEssays(project, key).size();
        }
        return loaded;
    };
    session().read(this, load, [this](const Loaded& loaded) {
        showRound(loaded.names, loaded.round);
        if (loaded.round)
            m_raters->showRound(loaded.round, loaded.lateEssays);
    });
}

void RoundsPage::showRound(const std::map<qint64, QString>& names,
                           const std::shared_ptr<const Round>& round)
{
    showContent();
    m_stack->setCurrentIndex(round ? 1 : 0);
    m_round = round ? round->key : 0;
    m_rounds->clear();
    for (const auto& [key, name] : names)
        m_rounds->addItem(name, key);
    m_rounds->setCurrentIndex(m_rounds->findData(m_round));
    m_rounds->setVisible(names.size() > 1);
    for (QAction* action : std::as_const(m_roundActions))
        action->setEnabled(round != nullptr);
    if (!round) {
        setSubtitle({});
        return;
    }
    setSubtitle(tr("%1. Final score: %2.").arg(round->name, describe(round->rule.kind).toLower()));
    const std::vector<Referral> referrals = referralsOf(*round);
    const auto waiting = std::ranges::count_if(referrals, &Referral::awaitsRuling);
    m_tabs->setTabText(1, waiting > 0 ? tr("Adjudication (%1 waiting)").arg(waiting)
                                      : tr("Adjudication"));
    m_adjudication->showRound(round, referrals);
}

void RoundsPage::planRound()
{
    auto* dialog = new PlanDialog(this, session(), m_rounds->count() + 1);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        session().write(
            this,
            [assignment = session().assignment().key, plan = dialog->plan()](Project& project) {
                startRound(project, assignment, plan);
            },
            [this] { m_round = 0; });
    });
    dialog->open();
}

void RoundsPage::importRatings()
{
    const auto read = [this](const QString& path) {
        m_job.start(
            tr("Reading ratings"),
            [path, rubric = session().assignment().rubric](const Progress&) {
                return readRatingsTable(path, rubric);
            },
            [this](Table table) { (new ImportDialog(this, session(), std::move(table)))->open(); });
    };
    chooseFile(this, tr("Import ratings"), tr("Tables (*.csv *.tsv *.xlsx)"), read);
}

void RoundsPage::mergePackets(const QStringList& paths, OnConflict onConflict)
{
    m_job.start(
        tr("Merging packets"),
        [store = session().store(), round = m_round, paths, onConflict](const Progress&) {
            return mergeAll(*store, round, paths, onConflict);
        },
        [this, paths](const RatingsImport& result) {
            session().reload();
            tellImported(this, session(), result,
                         [this, paths] { mergePackets(paths, OnConflict::Replace); });
        });
}

void RoundsPage::exportFinalScores()
{
    const auto save = [this](const QString& path) {
        m_job.start(
            tr("Exporting final scores"),
            [store = session().store(), key = m_round, path](const Progress&) {
                writeTable(path, store->call([key](Project& project) {
                    const Round round = loadRound(project, key);
                    return finalScoreTable(round, listEssays(project, round.assignment));
                }));
            },
            [this, path] { session().activity().tell({Tone::Done, tr("Saved %1.").arg(path)}); });
    };
    chooseSavePath(this, tr("Export final scores"), tr("Final scores"), saveFilter(), save);
}

void RoundsPage::exportRatings()
{
    const auto save = [this](const QString& path) {
        m_job.start(
            tr("Exporting ratings"),
            [store = session().store(), key = session().assignment().key, path](const Progress&) {
                writeTable(path,
                           store->call([key](Project& p) { return longRatingsTable(p, key); }));
            },
            [this, path] { session().activity().tell({Tone::Done, tr("Saved %1.").arg(path)}); });
    };
    chooseSavePath(this, tr("Export all ratings"), tr("Ratings"), saveFilter(), save);
}

void RoundsPage::deleteRound()
{
    confirm(this, tr("Delete %1?").arg(m_rounds->currentText()),
            tr("Every rating of this round goes with it. A backup of the project is made first."),
            tr("Delete the round"), [this, key = m_round] {
                session().write(this, [key](Project& project) {
                    backUp(project);
                    eraseRound(project, key);
                });
            });
}

} // namespace traitmark
