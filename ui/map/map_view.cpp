#include "ui/map/map_view.h"

#include "ui/agreement/report_view.h"
#include "ui/agreement/scope.h"
#include "ui/map/map_chart.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

namespace traitmark {

MapView::MapView(Activity& activity)
    : m_colour(makeChoice("colourBy", tr("Colour by"), [this] { recolour(); })),
      m_prototypes(named(new QCheckBox(tr("Prototypes")), "prototypes", tr("Prototypes"))),
      m_unprojected(named(new QCheckBox(tr("Before the projection")), "unprojected",
                          tr("Before the projection"))),
      m_controls(makeControls()), m_title(named(makeLabel({}, TextStyle::Strong), "mapTitle", {})),
      m_chart(new MapChart({[this](std::size_t dot) { return describe(dot); },
                            [this](std::size_t dot) { open(dot); },
                            [this](std::vector<std::size_t> dots) { listDots(std::move(dots)); }})),
      m_list(new QVBoxLayout)
{
    m_chart->setObjectName("map");
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(makeButton(
        tr("Zoom to fit"), "zoomToFit", [this] { m_chart->showAll(); }, ButtonStyle::Quiet));
    heading->addWidget(makeButton(
        tr("Save…"), "saveChart", [save = m_chart->offerSaving(activity)] { save->trigger(); },
        ButtonStyle::Quiet));
    auto* picture = new QVBoxLayout;
    picture->addLayout(heading);
    picture->addWidget(m_chart, 1);
    auto* side = new QWidget;
    side->setLayout(m_list);
    side->setFixedWidth(fontMetrics().height() * 15);
    m_list->setContentsMargins({});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap::medium);
    layout->addWidget(makeCard(picture), 1);
    layout->addWidget(side);
    picture->setContentsMargins(gap::medium, gap::small, gap::small, gap::small);
    clear();
}

QWidget* MapView::makeControls()
{
    m_colour->addItems({tr("Score"), tr("Prompt"), tr("Trait"), tr("Disagreement")});
    m_prototypes->setToolTip(tr("The model's typical essay at each level of a trait, drawn among "
                                "the essays nearest to it."));
    m_unprojected->setToolTip(tr("MLPAS projects each prompt's embeddings in a way of its own. "
                                 "This shows the same essays before that step too."));
    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    row->setSpacing(gap::small);
    row->addWidget(makeLine(tr("Colour by")));
    row->addWidget(m_colour);
    row->addSpacing(gap::medium);
    for (QCheckBox* extra : {m_prototypes, m_unprojected}) {
        extra->setChecked(true);
        connect(extra, &QCheckBox::clicked, this, &MapView::draw);
        row->addWidget(extra);
    }
    return controls;
}

void MapView::setColourBy(ColourBy by)
{
    m_colour->setCurrentIndex(static_cast<int>(by));
}

void MapView::setMap(std::shared_ptr<const EssayMap> map, std::shared_ptr<const Evidence> evidence)
{
    const bool sameDots = m_map && m_map->dots == map->dots;
    if (!m_selected.empty() && !(sameDots && m_map->points == map->points))
        listDots({});
    m_map = std::move(map);
    m_prototypes->setVisible(!m_map->prototypes.empty());
    m_unprojected->setVisible(!m_map->unprojected.empty());
    if (sameDots && evidence == m_evidence)
        return draw();
    m_evidence = std::move(evidence);
    m_essays.clear();
    for (std::size_t essay = 0; essay < m_evidence->essays.size(); ++essay)
        m_essays[m_evidence->essays[essay].key] = essay;
    recolour();
}

void MapView::clear()
{
    listDots({});
    m_map.reset();
    m_prototypes->hide();
    m_unprojected->hide();
}

void MapView::recolour()
{
    if (!m_map)
        return;
    m_colouring = std::make_shared<MapColouring>(
        colourMap(*m_map, *m_evidence, static_cast<ColourBy>(m_colour->currentIndex())));
    m_title->setText(m_colouring->title);
    draw();
    if (!m_selected.empty())
        listDots(m_selected);
}

void MapView::draw()
{
    m_chart->setMap(*m_map, m_colouring, {m_prototypes->isChecked(), m_unprojected->isChecked()});
}

void MapView::listDots(std::vector<std::size_t> dots)
{
    m_selected = std::move(dots);
    std::erase_if(m_selected, [this](std::size_t dot) { return !essayOf(dot); });
    clearLayout(m_list);
    if (m_selected.empty()) {
        m_list->addWidget(makeLabel(tr("Explore the map"), TextStyle::Strong));
        for (const QString& hint :
             {tr("Point at an essay to see which it is, and click to read it."),
              tr("Drag over a region to list its essays here."),
              tr("Scroll to zoom. Hold Shift and drag to move."), m_chart->accessibleDescription(),
              tr("Only nearness has a meaning: the axes, and the gaps between clusters, have "
                 "none.")})
            m_list->addWidget(makeLabel(hint, TextStyle::Muted));
        m_list->addStretch();
        return;
    }
    const bool byTrait = m_colour->currentIndex() == static_cast<int>(ColourBy::Trait);
    const bool withTrait = m_map->traits.size() > 1 && !byTrait;
    LongTable table{tr("In the region: %L1").arg(m_selected.size()),
                    {tr("Essay"), m_colour->currentText()},
                    m_selected.size()};
    if (withTrait)
        table.header << tr("Trait");
    table.row = [dots = m_selected, map = m_map, evidence = m_evidence, essays = m_essays,
                 colouring = m_colouring](std::size_t row) {
        const auto& [essay, trait] = map->dots[dots[row]];
        return std::vector<ReportCell>{evidence->essays[essays[essay]].id,
                                       colouring->nameOf(colouring->classOf[dots[row]]),
                                       map->traits[trait]};
    };
    m_list->addWidget(makeLabel(table.title, TextStyle::Strong));
    const auto openRow = [this](std::size_t row) { open(m_selected[row]); };
    m_list->addWidget(makeReportView(std::move(table), "regionEssays", openRow), 1);
}

QString MapView::describe(std::size_t dot) const
{
    const auto essay = essayOf(dot);
    if (!essay)
        return {};
    const StudiedEssay& studied = m_evidence->essays[*essay];
    QStringList lines{studied.id};
    if (m_evidence->prompts.size() > 1)
        lines << m_evidence->prompts[static_cast<qsizetype>(studied.prompt)];
    const QString trait = traitTitle(m_map->traits[m_map->dots[dot].trait]);
    const auto by = static_cast<ColourBy>(m_colour->currentIndex());
    lines << (by == ColourBy::Prompt || by == ColourBy::Trait
                  ? trait
                  : tr("%1: %2").arg(trait, m_colouring->nameOf(m_colouring->classOf[dot])));
    return lines.join('\n');
}

std::optional<std::size_t> MapView::essayOf(std::size_t dot) const
{
    const auto found = m_essays.constFind(m_map->dots[dot].essay);
    return found == m_essays.cend() ? std::nullopt : std::optional(*found);
}

void MapView::open(std::size_t dot)
{
    if (const auto essay = essayOf(dot))
        Q_EMIT essayChosen(*essay);
}

} // namespace traitmark
