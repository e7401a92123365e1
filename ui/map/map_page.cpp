#include "ui/map/map_page.h"

#include "core/analysis/map_maker.h"
#include "core/analysis/project_evidence.h"
#include "ui/agreement/scope.h"
#include "ui/map/map_view.h"
#include "ui/session/scoring.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <atomic>

namespace traitmark {
namespace {

using ShowMap = std::function<void(std::shared_ptr<const EssayMap>)>;

/// Hands `show` a settling map on the window's thread, no more often than that can draw it.
MapListener paced(const JobProgress& progress, const ShowMap& show)
{
    return [&progress, show, waiting = std::make_shared<std::atomic_flag>(),
            next = QDeadlineTimer()](const EssayMap& map) mutable {
        if (!next.hasExpired() || waiting->test_and_set())
            return;
        next.setRemainingTime(150);
        progress.post([waiting, show, copy = std::make_shared<EssayMap>(map)] {
            show(copy);
            waiting->clear();
        });
    };
}

} // namespace

MapPage::MapPage(Session& session)
    : Page(session, tr("Map")), m_scope(new Scope(session, [this] { invalidate(); })),
      m_trait(makeChoice("trait", tr("Trait"), [this] { chooseTrait(); })),
      m_leftOut(named(new Banner(Banner::Closing::Never), "leftOut", tr("Notes"))),
      m_body(new QStackedLayout), m_explanation(new EmptyState),
      m_view(new MapView(session.activity())), m_loading(session.activity()),
      m_making(session.activity())
{
    addToHeader(m_scope);
    addToHeader(makeButton(tr("Make again"), "makeAgain", [this] { makeAgain(); }));
    auto* layout = new QVBoxLayout;
    layout->setSpacing(gap::small);
    layout->addLayout(makeControls());
    layout->addWidget(m_leftOut);
    layout->addLayout(m_body, 1);
    setContent(layout);
    m_body->addWidget(m_explanation);
    m_body->addWidget(m_view);

    connect(m_view, &MapView::essayChosen, this, [this](std::size_t essay) {
        openEssay(this, this->session(), m_shown.plan.assignments, *m_shown.evidence, essay);
    });
    connect(&m_making, &Job::ended, this, [this] {
        if (m_unfinished)
            invalidate();
    });
    explain({"map", tr("Loading the map…")});
}

QLayout* MapPage::makeControls()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(gap::small);
    row->addWidget(makeLine(tr("Trait")));
    row->addWidget(m_trait);
    row->addSpacing(gap::medium);
    row->addWidget(m_view->controls());
    row->addStretch();
    return row;
}

void MapPage::chooseTrait()
{
    const bool all = m_trait->currentIndex() == m_trait->count() - 1 && m_trait->count() > 1;
    if (all != m_shown.plan.trait.isEmpty())
        m_view->setColourBy(all ? ColourBy::Trait : ColourBy::Score);
    invalidate();
}

MapPlan MapPage::chosenPlan()
{
    const Scoring& scoring = session().scoring();
    MapPlan plan{.assignments = m_scope->assignments(), .model = scoring.model()};
    // Which model the default is depends on whether its backbone could be had.
    if (plan.model.isEmpty() && scoring.readings())
        plan.model = scoring.readings()->model.name;
    QStringList traits;
    for (const Assignment& assignment : session().assignments()) {
        for (const Trait& trait : assignment.rubric.traits) {
            if (std::ranges::contains(plan.assignments, assignment.key) &&
                !traits.contains(trait.name, Qt::CaseInsensitive))
                traits << trait.name;
        }
    }
    QStringList choices;
    std::ranges::transform(traits, std::back_inserter(choices), traitTitle);
    if (traits.size() > 1)
        choices << tr("All traits");
    setChoices(m_trait, choices);
    plan.trait = traits.value(m_trait->currentIndex());
    return plan;
}

void MapPage::refresh()
{
    if (showIfNoEssays("map"))
        return;
    showContent();
    const auto load = [store = session().store(), plan = chosenPlan()](const Progress& progress) {
        return store->call([&](Project& project) {
            progress.check(); // It may have gone stale in the queue.
            Loaded loaded{plan, fingerprintOf(project, plan),
                          std::make_shared<Evidence>(loadEvidence(project, plan.assignments))};
            if (auto kept = keptMap(project, plan, loaded.fingerprint))
                loaded.map = std::make_shared<EssayMap>(std::move(*kept));
            return loaded;
        });
    };
    m_loading.start(tr("Loading the map"), load,
                    [this](Loaded loaded) { take(std::move(loaded)); });
}

void MapPage::take(Loaded loaded)
{
    if (loaded.fingerprint != m_shown.fingerprint) {
        m_unfinished = false;
        m_making.cancel();
    } else if (m_making.running()) {
        loaded.map = m_shown.map;
    }
    m_shown = std::move(loaded);
    if (m_shown.map || m_making.running())
        return showMap();

    Scoring& scoring = session().scoring();
    scoring.prepare();
    if (scoring.running()) {
        explain({"map", tr("Reading the essays…"), tr("The map follows once they are read.")});
    } else if (!scoring.readings()) {
        explain({"map", tr("The essays have not been read"),
                 tr("The map shows what the model makes of them."), tr("Score the essays"),
                 [&scoring] { scoring.score(); }});
    } else if (m_unfinished) {
        explain({"map", tr("The map was not finished"), {}, tr("Make the map"), [this] {
                     m_unfinished = false;
                     invalidate();
                 }});
    } else {
        makeMap();
    }
}

void MapPage::makeAgain()
{
    m_unfinished = false;
    m_making.cancel();
    m_loading.cancel();
    m_maker.reset();
    session().write(this, [plan = m_shown.plan](Project& project) {
        if (!plan.assignments.empty())
            keepMap(project, plan, {});
    });
}

void MapPage::makeMap()
{
    const Scoring& scoring = session().scoring();
    if (!m_maker || m_maker->scorer() != scoring.scorer())
        m_maker = std::make_shared<MapMaker>(scoring.scorer());
    const ShowMap show = [this](std::shared_ptr<const EssayMap> map) {
        m_shown.map = std::move(map);
        showMap();
    };
    const auto work = [maker = m_maker, store = session().store(), plan = m_shown.plan,
                       known = scoring.readings(), show](const JobProgress& progress) {
        return maker->make(*store, plan, *known, paced(progress, show), progress);
    };
    m_unfinished = true;
    m_making.start(tr("Making the map"), work, [this, show](EssayMap map) {
        m_unfinished = false;
        show(std::make_shared<EssayMap>(std::move(map)));
    });
    showMap();
}

void MapPage::showMap()
{
    const EssayMap* map = m_shown.map.get();
    if (!map)
        return explain({"map", tr("Making the map…")});
    if (map->dots.empty()) {
        explain({"map", tr("Nothing to map"),
                 tr("The model scores no essay on this trait. The Essays page says why.")});
    } else {
        setSubtitle(map->traits.size() == 1
                        ? tr("%Ln essay(s). Those that the model reads alike lie together.",
                             nullptr, static_cast<int>(map->dots.size()))
                        : tr("%Ln dot(s), one for each trait of each essay.", nullptr,
                             static_cast<int>(map->dots.size())));
        m_view->setMap(m_shown.map, m_shown.evidence);
        m_body->setCurrentWidget(m_view);
    }
    if (!map->leftOut.isEmpty()) {
        m_leftOut->showNotice({Tone::Info, tr("%Ln assignment(s) (is|are) left out. %1", nullptr,
                                              static_cast<int>(map->leftOut.size()))
                                               .arg(map->whyLeftOut)});
        m_leftOut->setToolTip(plainTip(map->leftOut.join('\n')));
    }
    m_leftOut->setVisible(!map->leftOut.isEmpty());
}

void MapPage::explain(const EmptyState::Content& content)
{
    setSubtitle({});
    m_leftOut->hide();
    m_view->clear();
    m_explanation->setContent(content);
    m_body->setCurrentWidget(m_explanation);
}

} // namespace traitmark
