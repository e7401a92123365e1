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
#include "ui/shared/direction.h"
#include "ui/shared/dotted.h"
#include "ui/shared/saved_notice.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>
#include <QTabWidget>
#include <set>

namespace traitmark {
namespace {

struct Loaded {
    std::map<qint64, QString> names;
    std::shared_ptr<const RoundStatus> status;
};

struct Merged {
    RatingsImport result;
    /// The packets that came after their rounds were closed, and those rounds.
    QStringList late;
    std::set<qint64> closedRounds;
};

/// A packet that cannot be merged does not keep the others out.
Merged mergeAll(ProjectThread& store, const QStringList& paths, OnConflict onConflict)
{
    Merged merged;
    for (const QString& path : paths) {
        try {
            merged.result.add(store.call(
                [&](Project& project) { return mergePacket(project, path, onConflict); }));
        } catch (const RoundClosed& closed) {
            merged.late << path;
            merged.closedRounds.insert(closed.round);
        } catch (const Error& error) {
            merged.result.problems.push_back({{}, error.what()});
        }
    }
    return merged;
}

QString ruleSentence(FinalRule::Kind rule)
{
    const QStringList sentences{
        RoundsPage::tr("The final score is the mean of the ratings."),
        RoundsPage::tr("The final score is the sum of two ratings."),
        RoundsPage::tr("The final score is the first rating, unless you rule otherwise.")};
    return sentences[static_cast<int>(rule)];
}

} // namespace

RoundsPage::RoundsPage(Session& session)
    : Page(session, tr("Rating rounds")), m_rounds(named(new QComboBox, "rounds", tr("Round"))),
      m_state(named(new Banner(Banner::Closing::Never), "roundState", tr("State of the round"))),
      m_stack(new QStackedLayout), m_tabs(named(new QTabWidget, "roundTabs", tr("Round"))),
      m_raters(new RatersView(session)), m_adjudication(new AdjudicationView(session)),
      m_reading(session.activity()), m_merging(session.activity()), m_exporting(session.activity())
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
    auto* layout = new QVBoxLayout;
    layout->setSpacing(gap::small);
    layout->addWidget(m_state);
    layout->addLayout(m_stack, 1);
    setContent(layout);
    connect(m_raters, &RatersView::mergeWanted, this, &RoundsPage::choosePackets);
    showEmpty({"rounds", tr("Loading the rounds…")});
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
    m_close = add(tr("Close this round…"), "closeRound", [this] { closeRound(); });
    m_reopen = add(tr("Reopen this round"), "reopenRound", [this] { setClosed(false); });
    menu->addSeparator();
    m_roundActions << add(tr("Export final scores…"), "exportFinals",
                          [this] { exportFinalScores(); });
    const qint64 assignment = session().assignment().key;
    add(tr("Export all ratings…"), "exportRatings", [this, assignment] {
        exportTable(tr("Ratings"), [=](Project& p) { return longRatingsTable(p, assignment); });
    });
    add(tr("Export the history of ratings…"), "exportHistory", [this, assignment] {
        exportTable(tr("History of ratings"),
                    [=](Project& p) { return ratingHistoryTable(p, assignment); });
    });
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
            loaded.status = std::make_shared<RoundStatus>(loadRoundStatus(project, key));
        }
        return loaded;
    };
    session().read(this, load,
                   [this](const Loaded& loaded) { showRound(loaded.names, loaded.status); });
}

void RoundsPage::showRound(const std::map<qint64, QString>& names,
                           std::shared_ptr<const RoundStatus> status)
{
    m_status = std::move(status);
    const Round* round = m_status ? &m_status->round : nullptr;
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
    m_close->setVisible(round && round->isOpen());
    m_reopen->setVisible(round && !round->isOpen());
    const Notice state = round ? stateNotice() : Notice();
    m_state->showNotice(state);
    m_state->setVisible(!state.text.isEmpty());
    if (!round)
        return setSubtitle({});
    setSubtitle(dotted({embedded(round->name), ruleSentence(round->rule.kind)}));
    const auto waiting = std::ranges::count_if(m_status->referrals, &Referral::awaitsLead);
    m_tabs->setTabText(1, waiting > 0
                              ? tr("Adjudication (%Ln waiting)", nullptr, static_cast<int>(waiting))
                              : tr("Adjudication"));
    m_raters->showRound(m_status);
    m_adjudication->showRound(m_status);
}

Notice RoundsPage::stateNotice()
{
    const Round& round = m_status->round;
    if (!round.isOpen()) {
        return {Tone::Info,
                tr("This round was closed on %1. Its final scores stay as they are.")
                    .arg(QLocale().toString(round.closed.date(), QLocale::LongFormat)),
                tr("Reopen"), [this] { setClosed(false); }};
    }
    if (m_status->looseEnds == LooseEnds() && m_status->lateEssays == 0 &&
        std::ranges::none_of(m_status->referrals, &Referral::awaitsLead)) {
        return {Tone::Done, tr("Every essay is rated, and nothing waits for you."),
                tr("Close the round…"), [this] { closeRound(); }};
    }
    if (round.rubric.traits != session().assignment().rubric.traits) {
        return {Tone::Info, tr("The rubric has changed since this round began. Its raters still "
                               "use the one that it began with.")};
    }
    return {};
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
        m_reading.start(
            tr("Reading ratings"),
            [path, rubric = session().assignment().rubric](const Progress&) {
                return readRatingsTable(path, rubric);
            },
            [this](Table table) { (new ImportDialog(this, session(), std::move(table)))->open(); });
    };
    chooseTable(this, tr("Import ratings"), read);
}

void RoundsPage::choosePackets()
{
    chooseFiles(this, tr("Merge returned packets"), tr("Packets (*%1)").arg(packetSuffix),
                [this](const QStringList& paths) { mergePackets(paths, OnConflict::Keep); });
}

void RoundsPage::mergePackets(const QStringList& paths, OnConflict onConflict)
{
    const auto offerToReopen = [this](const Merged& merged) {
        const auto reopen = [rounds = merged.closedRounds](Project& project) {
            for (const qint64 round : rounds)
                setRoundClosed(project, round, false);
        };
        confirm(this, tr("Reopen the round?"),
                tr("%Ln packet(s) came back after the round was closed, and (was|were) not merged. "
                   "Merging may change final scores. The round then stays open until you close it.",
                   nullptr, static_cast<int>(merged.late.size())),
                tr("Reopen and merge"), [this, reopen, late = merged.late] {
                    session().write(this, reopen,
                                    [this, late] { mergePackets(late, OnConflict::Keep); });
                });
    };
    const auto work = [store = session().store(), paths, onConflict](const Progress&) {
        return mergeAll(*store, paths, onConflict);
    };
    m_merging.start(tr("Merging packets"), work, [=, this](const Merged& merged) {
        session().reload();
        if (merged.late.size() < paths.size()) {
            tellImported(this, session(), merged.result,
                         [this, paths] { mergePackets(paths, OnConflict::Replace); });
        }
        if (!merged.late.isEmpty())
            offerToReopen(merged);
    });
}

void RoundsPage::exportTable(const QString& title,
                             const std::function<OutputTable(Project&)>& tableOf)
{
    const auto save = [this, tableOf](const QString& path) {
        const auto work = [store = session().store(), tableOf, path](const Progress&) {
            writeTable(path, store->call(tableOf));
        };
        m_exporting.start(tr("Exporting"), work,
                          [this, path] { session().activity().tell(savedNotice(path)); });
    };
    chooseSavePath(this, title, title, tr("CSV (*.csv);;Excel workbook (*.xlsx)"), save);
}

void RoundsPage::exportFinalScores()
{
    exportTable(tr("Final scores"), [key = m_round](Project& project) {
        const Round round = loadRound(project, key);
        return finalScoreTable(round, listEssays(project, round.assignment));
    });
}

void RoundsPage::closeRound()
{
    const auto [unrated, partlyRated, awaitingRuling] = m_status->looseEnds;
    QStringList lines{
        tr("Its final scores then stay as they are: it takes no more ratings, rulings "
           "or packets. You can reopen it.")};
    if (const int essays = unrated + m_status->lateEssays; essays > 0)
        lines << tr("%Ln essay(s) (has|have) no rating, and will get no score.", nullptr, essays);
    if (partlyRated > 0) {
        lines << tr("%Ln essay(s) still (lacks|lack) a rating, so the ratings given so far will "
                    "stand alone.",
                    nullptr, partlyRated);
    }
    if (awaitingRuling > 0) {
        lines << tr("%Ln essay(s) (waits|wait) for your ruling, and will get no score on the "
                    "disputed traits.",
                    nullptr, awaitingRuling);
    }
    confirm(this, tr("Close %1?").arg(embedded(m_status->round.name)), lines.join("\n\n"),
            tr("Close the round"), [this] { setClosed(true); });
}

void RoundsPage::setClosed(bool closed)
{
    session().write(
        this, [closed, key = m_round](Project& project) { setRoundClosed(project, key, closed); });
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
