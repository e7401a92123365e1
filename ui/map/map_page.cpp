#include "ui/map/map_page.h"

#include "core/analysis/project_evidence.h"
#include "core/domain/error.h"
#include "core/scoring/ties.h"
#include "ui/agreement/report_view.h"
#include "ui/agreement/scope.h"
#include "ui/map/map_chart.h"
#include "ui/session/scoring.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

namespace traitmark {
namespace {

/// Reads the assignments other than the open one, lays all out and keeps the map. `show` gets
/// the map as it settles, on the window's thread and no more often than that can draw it.
EssayMap makeAndKeep(ProjectThread& store, const Scorer& scorer, const ClassReadings& open,
                     const std::vector<qint64>& assignments, const JobProgress& progress,
                     const std::function<void(EssayMap)>& show)
{
    MapMaker maker(scorer.info());
    const auto add = [&](const ClassReadings& read) {
        for (std::size_t i = 0; i < read.ownCount; ++i)
            maker.add(read.essays[i], read.readings[i]);
    };
    for (const qint64 assignment : assignments) {
        if (assignment == open.assignment)
            add(open);
        else
            add(readClass(store, assignment, scorer, progress));
    }
    const auto waiting = std::make_shared<std::atomic_flag>();
    QDeadlineTimer next;
    const auto settle = [&](const EssayMap& map) {
        if (!next.hasExpired() || waiting->test_and_set())
            return;
        next.setRemainingTime(100);
        progress.post([waiting, show, map] {
            show(map);
            waiting->clear();
        });
    };
    EssayMap map = maker.make(settle, progress);
    store.call([&](Project& project) { keepMap(project, assignments, map); });
    return map;
}

} // namespace

MapPage::MapPage(Session& session)
    : Page(session, tr("Map")), m_scope(makeScope([this] { changeScope(); })),
      m_colour(makeChoice("colourBy", tr("Colour by"), [this] { showMap(); })),
      m_trait(makeChoice("trait", tr("Trait"), [this] { showMap(); })),
      m_prototypes(named(new QCheckBox(tr("Prototypes")), "prototypes", tr("Prototypes"))),
      m_title(makeLabel({}, TextStyle::Strong)),
      m_chart(new MapChart({[this](std::size_t essay) { return describe(essay); },
                            [this](std::size_t essay) { open(essay); },
                            [this](std::vector<std::size_t> all) { listEssays(std::move(all)); }})),
      m_list(new QVBoxLayout), m_loading(session.activity()), m_making(session.activity())
{
    m_chart->setObjectName("map");
    m_colour->addItems({tr("Score"), tr("Prompt"), tr("Weakest trait"), tr("Disagreement")});
    m_prototypes->setChecked(true);
    m_prototypes->setToolTip(tr("The model's typical essay for each level of this trait, drawn "
                                "among the essays nearest to it."));
    connect(m_prototypes, &QCheckBox::clicked, this, &MapPage::showMap);
    addToHeader(m_scope);
    addToHeader(makeButton(tr("Make again"), "makeAgain", [this] { makeAgain(); }));
    addToHeader(makeButton(tr("Save…"), "saveChart", [this] { m_chart->saveAs(); }));

    auto* picture = new QVBoxLayout;
    picture->addWidget(m_title);
    picture->addWidget(m_chart, 1);
    auto* side = new QWidget;
    side->setLayout(m_list);
    side->setFixedWidth(fontMetrics().height() * 16);
    m_list->setContentsMargins({});
    auto* body = new QHBoxLayout;
    body->setSpacing(gap::medium);
    body->addWidget(makeCard(picture), 1);
    body->addWidget(side);
    auto* layout = new QVBoxLayout;
    layout->setSpacing(12);
    layout->addLayout(makeControls());
    layout->addLayout(body, 1);
    setContent(layout);

    connect(&m_making, &Job::ended, this, [this] {
        if (m_unfinished)
            invalidate();
    });
    showEmpty({"map", tr("Loading the map…")});
}

QLayout* MapPage::makeControls()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(gap::small);
    row->addWidget(makeLine(tr("Colour by")));
    row->addWidget(m_colour);
    row->addSpacing(gap::medium);
    row->addWidget(makeLine(tr("Trait")));
    row->addWidget(m_trait);
    row->addSpacing(gap::medium);
    row->addWidget(m_prototypes);
    row->addStretch();
    row->addWidget(makeButton(
        tr("Zoom to fit"), "zoomToFit", [this] { m_chart->showAll(); }, ButtonStyle::Quiet));
    return row;
}

void MapPage::refresh()
{
    if (showIfNoEssays("map"))
        return;
    const auto load = [store = session().store(), assignments = assignmentsIn(m_scope, session()),
                       model = session().scoring().model()](const Progress& progress) {
        Loaded loaded = store->call([&](Project& project) {
            progress.check(); // It may have gone stale in the queue.

            return Loaded{assignments, loadEvidence(project, assignments),
                          keptMap(project, assignments, model)};
        });
        try {
            loaded.model = Scorer::describe(model);
        } catch (const Error&) {
            loaded.model = {}; // A kept map outlives its model's file, only without prototypes.
        }
        return loaded;
    };
    m_loading.start(tr("Loading the map"), load,
                    [this](Loaded loaded) { take(std::move(loaded)); });
}

void MapPage::take(Loaded loaded)
{
    if (loaded.assignments != m_assignments ||
        !std::ranges::equal(loaded.evidence.essays, m_evidence.essays, {}, &StudiedEssay::key,
                            &StudiedEssay::key)) {
        listEssays({});
        m_map = {};
        if (m_making.running()) {
            m_making.cancel();
            m_unfinished = false;
        }
    }
    m_assignments = std::move(loaded.assignments);
    m_evidence = std::move(loaded.evidence);
    m_model = std::move(loaded.model);
    QStringList traits;
    for (const TraitEvidence& trait : m_evidence.traits)
        traits << traitTitle(m_evidence.nameOf(trait));
    setChoices(m_trait, traits);

    Scoring& scoring = session().scoring();
    if (m_wanted || !loaded.kept)
        scoring.prepare();
    if (m_wanted && !scoring.running() && !scoring.readings()) {
        m_wanted = false;
        session().activity().tell({Tone::Info, tr("A new map needs the essays to be read first."),
                                   tr("Score the essays"), [&scoring] { scoring.score(); }});
    }
    if (m_making.running() || (loaded.kept && !m_wanted)) {
        if (!m_making.running())
            m_map = std::move(*loaded.kept);
        showMap();
    } else if (scoring.running()) {
        showEmpty({"map", tr("Reading the essays…"), tr("The map follows once they are read.")});
    } else if (!scoring.readings()) {
        showEmpty({"map", tr("The essays have not been read"),
                   tr("The map shows what the model makes of them."), tr("Score the essays"),
                   [&scoring] { scoring.score(); }});
    } else if (m_unfinished) {
        showEmpty({"map", tr("The map was not finished"), {}, tr("Make the map"), [this] {
                       makeAgain();
                   }});
    } else {
        makeMap();
    }
}

void MapPage::changeScope()
{
    m_making.cancel();
    m_unfinished = false;
    invalidate();
}

void MapPage::makeAgain()
{
    m_making.cancel();
    m_unfinished = false;
    m_wanted = true;
    invalidate();
}

void MapPage::makeMap()
{
    const Scoring& scoring = session().scoring();
    const auto show = [this](EssayMap map) {
        m_map = std::move(map);
        if (!m_selected.empty())
            listEssays({});
        showMap();
    };
    const auto work = [store = session().store(), scorer = scoring.scorer(),
                       open = scoring.readings(), assignments = m_assignments,
                       show](const JobProgress& progress) {
        return makeAndKeep(*store, *scorer, *open, assignments, progress, show);
    };
    m_unfinished = true;
    m_wanted = false;
    m_making.start(tr("Making the map"), work, [this, show](EssayMap map) {
        m_unfinished = false;
        show(std::move(map));
    });
    showEmpty({"map", tr("Making the map…")});
}

void MapPage::showMap()
{
    if (m_map.points.empty() || m_evidence.traits.empty()) {
        if (m_making.running())
            return showEmpty({"map", tr("Making the map…")});
        return showEmpty({"map", tr("No essay has a score"),
                          tr("The map shows only the essays that the model could read."),
                          tr("See why"), [this] { session().showPage(PageId::Essays); }});
    }
    m_colouring = colourMap(m_evidence, static_cast<ColourBy>(m_colour->currentIndex()), trait());
    MapChart::Picture picture{.colouring = m_colouring};
    QHash<qint64, std::size_t> places;
    for (std::size_t essay = 0; essay < m_evidence.essays.size(); ++essay)
        places[m_evidence.essays[essay].key] = essay;
    for (std::size_t i = 0; i < m_map.essays.size(); ++i) {
        if (const auto place = places.constFind(m_map.essays[i]); place != places.cend())
            picture.dots.push_back({m_map.points[i], *place});
    }
    m_prototypes->setEnabled(!prototypes().empty());
    if (m_prototypes->isChecked())
        picture.prototypes = prototypes();

    setSubtitle(tr("%L1 of %L2 essays. Those that the model reads alike lie together.")
                    .arg(picture.dots.size())
                    .arg(m_evidence.essays.size()));
    m_title->setText(traitTitle(m_colouring.title));
    m_chart->setPicture(std::move(picture));
    if (!m_selected.empty())
        listEssays(m_selected);
    showContent();
}

void MapPage::listEssays(std::vector<std::size_t> essays)
{
    m_selected = std::move(essays);
    clearLayout(m_list);
    if (m_selected.empty()) {
        m_list->addWidget(makeLabel(tr("Explore the map"), TextStyle::Strong));
        for (const QString& hint :
             {tr("Point at an essay to see which it is, and click to read it."),
              tr("Drag over a region to list its essays here."),
              tr("Scroll to zoom. Hold Shift and drag to move."),
              tr("Only nearness has a meaning: the axes, and the gaps between clusters, have "
                 "none.")})
            m_list->addWidget(makeLabel(hint, TextStyle::Muted));
        m_list->addStretch();
        return;
    }
    ReportTable table{.title = tr("Essays in the region: %L1").arg(m_selected.size()),
                      .header = {tr("Essay"), m_colour->currentText()}};
    for (const std::size_t essay : m_selected)
        table.rows.push_back({m_evidence.essays[essay].id, m_colouring.nameOfClass(essay)});
    m_list->addWidget(makeLabel(table.title, TextStyle::Strong));
    const auto openRow = [this](std::size_t row) { open(m_selected[row]); };
    m_list->addWidget(makeReportView(std::move(table), "regionEssays", openRow), 1);
}

QString MapPage::describe(std::size_t essay) const
{
    QStringList lines{m_evidence.essays[essay].id};
    if (m_evidence.prompts.size() > 1 &&
        m_colour->currentIndex() != static_cast<int>(ColourBy::Prompt))
        lines << m_evidence.prompts[static_cast<qsizetype>(m_evidence.essays[essay].prompt)];
    lines << m_title->text() + ": " + m_colouring.nameOfClass(essay);
    return lines.join('\n');
}

const TraitEvidence& MapPage::trait() const
{
    return m_evidence.traits[m_trait->currentIndex()];
}

std::vector<MapPoint> MapPage::prototypes() const
{
    for (const Assignment& assignment : session().assignments()) {
        const Trait* own = assignment.rubric.find(trait().name);
        if (!own || std::ranges::count(m_assignments, assignment.key) == 0)
            continue;
        if (const auto tie = tieOf(*own, m_model);
            tie && m_map.prototypes.contains(m_model.traits[*tie].name))
            return m_map.prototypes.at(m_model.traits[*tie].name);
    }
    return {};
}

void MapPage::open(std::size_t essay)
{
    openEssay(session(), m_assignments, m_evidence.essays[essay]);
}

} // namespace traitmark
