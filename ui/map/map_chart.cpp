#include "ui/map/map_chart.h"

#include "ui/map/dot_cloud.h"
#include "ui/shared/theme.h"

namespace traitmark {
namespace {

constexpr double reach = 9;
constexpr qsizetype longestLegend = 20;

QPolygonF placesOf(std::span<const MapPoint> points)
{
    QPolygonF places(std::ssize(points));
    std::ranges::transform(points, places.begin(),
                           [](MapPoint point) { return QPointF(point.x, point.y); });
    return places;
}

/// Scales a layout to the size of another, and puts it on that one's left.
QPolygonF beside(const QPolygonF& places, const QRectF& other)
{
    const auto sideOf = [](const QRectF& box) {
        return std::max({box.width(), box.height(), 1e-9});
    };
    const QRectF own = places.boundingRect();
    const double scale = sideOf(other) / sideOf(own);
    const double left = other.left() - 0.1 * sideOf(other) - scale * own.width() / 2;
    return QTransform::fromTranslate(left, other.center().y())
        .scale(scale, scale)
        .translate(-own.center().x(), -own.center().y())
        .map(places);
}

} // namespace

MapChart::MapChart(Handlers handlers) : Chart(tr("Map of essays")), m_handlers(std::move(handlers))
{
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    setAutoAddPlottableToLegend(false);

    auto* side = new QCPLayoutGrid;
    plotLayout()->addElement(0, 1, side);
    plotLayout()->setColumnStretchFactor(1, 0.001);
    side->addElement(0, 0, legend);
    side->addElement(1, 0, new QCPLayoutElement(this));
    side->setRowStretchFactor(0, 0.001);
    legend->setIconSize(16, 14);
    legend->setVisible(true);

    setTips([this](QPointF place) { return tipAt(place); });
    setKeys(tr("Plus and minus zoom, the arrows move, and Enter lists the essays in view."),
            [this](const QKeyEvent& event) { return takeKey(event); });
    connect(selectionRect(), &QCPSelectionRect::accepted, this, [this](const QRect& pixels) {
        select({placeOf(pixels.topLeft()), placeOf(pixels.bottomRight())});
    });
    connect(this, &Chart::mouseRelease, this, [this](const QMouseEvent* event) {
        const auto dot = dotAt(event->position());
        if (dot && !mMouseHasMoved && event->button() == Qt::LeftButton)
            m_handlers.open(*dot);
    });
}

void MapChart::setMap(const EssayMap& map, std::shared_ptr<const MapColouring> colouring,
                      Extras extras)
{
    QPolygonF places = placesOf(map.points);
    m_captions.clear();
    if (extras.unprojected && !map.unprojected.empty()) {
        const QRectF after = places.boundingRect();
        const QPolygonF before = beside(placesOf(map.unprojected), after);
        places += before;
        m_divide = (before.boundingRect().right() + after.left()) / 2;
        // The vertical axis rises, so a rectangle's bottom is shown at the top.
        const double top = places.boundingRect().bottom();
        m_captions = {{tr("Before the projection"), {before.boundingRect().center().x(), top}},
                      {tr("After the projection"), {after.center().x(), top}}};
    }
    const bool moved = places != m_places;
    m_places = places;
    m_colouring = std::move(colouring);
    m_prototypes = extras.prototypes ? map.prototypes : decltype(m_prototypes)();
    if (moved)
        m_region = {};
    setDrawing([this](Chart&, const Colours& theme) { drawMap(theme); });
    if (moved)
        showAll();
}

void MapChart::showAll()
{
    const QRectF bounds = m_places.boundingRect();
    plotLayout()->setOuterRect(viewport());
    updateLayout();
    // The same scale on both axes, so that near is near in any direction.
    const QSizeF pixels = axisRect()->size().expandedTo({1, 1});
    const double margin = 4.0 * fontMetrics().height();
    const double unit = std::max({bounds.width() / std::max(pixels.width() - margin, 1.0),
                                  bounds.height() / std::max(pixels.height() - margin, 1.0), 1e-9});
    xAxis->setRange(bounds.center().x(), unit * pixels.width(), Qt::AlignCenter);
    yAxis->setRange(bounds.center().y(), unit * pixels.height(), Qt::AlignCenter);
    replot(rpQueuedReplot);
}

void MapChart::drawMap(const Colours& theme)
{
    addPainting([this, theme](QCPPainter& painter) {
        paintDots(painter, *this, std::as_const(m_places), *m_colouring, theme);
    });
    drawLegend(theme);
    for (const EssayMap::Prototypes& prototypes : m_prototypes)
        drawPrototypes(prototypes, theme);
    for (const auto& [caption, place] : m_captions)
        addLabel(place, caption, theme);
    if (!m_captions.empty()) {
        auto* divider = new QCPItemStraightLine(this);
        divider->point1->setCoords(m_divide, 0);
        divider->point2->setCoords(m_divide, 1);
        divider->setPen(QPen(theme.border));
    }
    if (!m_region.isNull()) {
        auto* outline = new QCPItemRect(this);
        outline->topLeft->setCoords(m_region.topLeft());
        outline->bottomRight->setCoords(m_region.bottomRight());
        outline->setPen(QPen(theme.accent, 1.5));
    }
    selectionRect()->setPen(QPen(theme.accent, 1, Qt::DashLine));
}

void MapChart::drawLegend(const Colours& theme)
{
    if (m_colouring->classes.size() > longestLegend)
        return;
    std::vector<bool> used(m_colouring->classes.size() + 1);
    for (const std::size_t index : m_colouring->classOf)
        used[index] = true;
    for (std::size_t turn = 0; turn < used.size(); ++turn) {
        // A scale reads from the top down, and dots of no class come last.
        const bool ordered = m_colouring->order != MapColouring::Order::None;
        const std::size_t index = ordered && turn + 1 < used.size() ? used.size() - 2 - turn : turn;
        if (!used[index])
            continue;
        QCPGraph* key = addGraph();
        key->setLineStyle(QCPGraph::lsNone);
        key->setScatterStyle(dotStyle(*m_colouring, index, 11, theme));
        key->setName(fontMetrics().elidedText(m_colouring->nameOf(index).simplified(),
                                              Qt::ElideRight, fontMetrics().height() * 10));
        key->addToLegend();
    }
}

void MapChart::drawPrototypes(const EssayMap::Prototypes& prototypes, const Colours& theme)
{
    const QPolygonF places = placesOf(prototypes.points);
    if (places.isEmpty())
        return;
    const bool alone = m_prototypes.size() == 1;
    auto* path = new QCPCurve(xAxis, yAxis);
    path->setName(tr("Prototypes"));
    path->setPen(QPen(theme.text, 1));
    if (m_prototypes.size() > 2)
        path->setLineStyle(QCPCurve::lsNone);
    path->setScatterStyle(
        {QCPScatterStyle::ssDiamond, theme.surface, theme.text, alone ? 14.0 : 10.0});
    if (&prototypes == &m_prototypes.front())
        path->addToLegend();
    for (const QPointF& place : places)
        path->addData(place.x(), place.y());
    if (alone) {
        addLabel(places.front(), tr("lowest"), theme);
        addLabel(places.back(), tr("highest"), theme);
    }
}

void MapChart::addLabel(QPointF place, const QString& text, const Colours& theme)
{
    auto* anchor = new QCPItemTracer(this);
    anchor->setStyle(QCPItemTracer::tsNone);
    anchor->position->setCoords(place);
    auto* label = new QCPItemText(this);
    label->position->setParentAnchor(anchor->position);
    label->position->setCoords(0, -9);
    label->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    label->setPadding({3, 0, 3, 0});
    label->setBrush(theme.surface);
    label->setFont(QApplication::font());
    label->setText(text);
    label->setColor(theme.text);
}

bool MapChart::takeKey(const QKeyEvent& event)
{
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1 : 0; };
    if (is(Qt::Key_Return) || is(Qt::Key_Enter)) {
        select({QPointF(xAxis->range().lower, yAxis->range().lower),
                QPointF(xAxis->range().upper, yAxis->range().upper)});
        return true;
    }
    const int zoom = is(Qt::Key_Plus) + is(Qt::Key_Equal) - is(Qt::Key_Minus);
    const QPoint move(is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Up) - is(Qt::Key_Down));
    for (const auto& [axis, steps] : {std::pair(xAxis, move.x()), {yAxis, move.y()}}) {
        axis->scaleRange(std::pow(1.5, -zoom));
        axis->moveRange(steps * axis->range().size() / 5);
    }
    replot(rpQueuedReplot);
    return zoom != 0 || !move.isNull();
}

void MapChart::select(const QRectF& region)
{
    m_region = region.normalized();
    const std::size_t count = m_colouring->classOf.size();
    std::vector<bool> inside(count);
    for (std::size_t i = 0; const QPointF& place : std::as_const(m_places)) {
        if (m_region.contains(place))
            inside[i % count] = true;
        ++i;
    }
    std::vector<std::size_t> dots;
    for (std::size_t dot = 0; dot < count; ++dot) {
        if (inside[dot])
            dots.push_back(dot);
    }
    setDrawing([this](Chart&, const Colours& theme) { drawMap(theme); });
    m_handlers.list(std::move(dots));
}

QString MapChart::tipAt(QPointF place) const
{
    const QPointF pixel = pixelOf(place);
    QStringList lines;
    if (const auto dot = dotAt(pixel))
        lines << m_handlers.describe(*dot);
    for (const auto& [trait, points] : m_prototypes) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (QLineF(pixel, pixelOf({points[i].x, points[i].y})).length() < reach)
                lines << tr("Prototype %L1 of %L2 for %3").arg(i + 1).arg(points.size()).arg(trait);
        }
    }
    return lines.join('\n');
}

std::optional<std::size_t> MapChart::dotAt(QPointF pixel) const
{
    if (m_places.isEmpty() || !axisRect()->rect().contains(pixel.toPoint()))
        return std::nullopt;
    const auto distance = [place = placeOf(pixel)](QPointF other) {
        return QPointF::dotProduct(other - place, other - place);
    };
    const auto nearest = std::ranges::min_element(m_places, {}, distance);
    if (QLineF(pixel, pixelOf(*nearest)).length() >= reach)
        return std::nullopt;
    return (nearest - m_places.begin()) % m_colouring->classOf.size();
}

void MapChart::mousePressEvent(QMouseEvent* event)
{
    const bool selects =
        event->button() == Qt::LeftButton && !(event->modifiers() & Qt::ShiftModifier);
    setSelectionRectMode(selects ? QCP::srmCustom : QCP::srmNone);
    Chart::mousePressEvent(event);
}

void MapChart::resizeEvent(QResizeEvent* event)
{
    Chart::resizeEvent(event);
    showAll();
}

} // namespace traitmark
