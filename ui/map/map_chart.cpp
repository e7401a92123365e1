#include "ui/map/map_chart.h"

#include "ui/shared/theme.h"

namespace traitmark {
namespace {

constexpr double reach = 9;
constexpr qsizetype longestLegend = 20;

QCPScatterStyle styleOf(const MapColouring& colouring, std::size_t index, double size)
{
    static constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                       QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                       QCPScatterStyle::ssTriangleInverted};
    // Blues below the middle, grey in it and oranges above.
    static constexpr std::array<std::size_t, 5> diverging{0, 4, 7, 1, 5};
    using Order = MapColouring::Order;
    const double along = index / std::max(colouring.classes.size() - 1.0, 1.0);
    const QColor colour = colouring.order == Order::Rising ? rampColour(along)
                          : colouring.order == Order::None ? seriesColour(index)
                                                           : seriesColour(diverging.at(index));
    const auto shape = shapes[colouring.order == Order::None ? index % shapes.size() : 0];
    QCPScatterStyle style(shape, colour, colour, size);
    style.setPen(Qt::NoPen);
    return style;
}

} // namespace

MapChart::MapChart(Handlers handlers) : Chart(tr("Map of essays")), m_handlers(std::move(handlers))
{
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    setNoAntialiasingOnDrag(true);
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
    connect(selectionRect(), &QCPSelectionRect::accepted, this,
            [this](const QRect& pixels) { select(pixels); });
    connect(this, &Chart::mouseRelease, this, [this](const QMouseEvent* event) {
        const Dot* dot = dotAt(event->position());
        if (dot && !mMouseHasMoved && event->button() == Qt::LeftButton)
            m_handlers.open(dot->essay);
    });
}

void MapChart::setPicture(Picture picture)
{
    const bool moved =
        !std::ranges::equal(picture.dots, m_picture.dots, {}, &Dot::point, &Dot::point);
    m_picture = std::move(picture);
    if (moved)
        m_region = {};
    setDrawing([this](Chart&, const Colours& theme) { drawDots(theme); });
    if (moved)
        showAll();
}

void MapChart::showAll()
{
    QPolygonF points;
    for (const Dot& dot : m_picture.dots)
        points << QPointF(dot.point.x, dot.point.y);
    const QRectF bounds = points.boundingRect();
    plotLayout()->setOuterRect(viewport());
    updateLayout();
    // The same scale on both axes, so that near is near in any direction.
    const QSizeF pixels = axisRect()->size().expandedTo({1, 1});
    const double unit =
        1.08 * std::max({bounds.width() / pixels.width(), bounds.height() / pixels.height(), 1e-9});
    xAxis->setRange(bounds.center().x(), unit * pixels.width(), Qt::AlignCenter);
    yAxis->setRange(bounds.center().y(), unit * pixels.height(), Qt::AlignCenter);
    replot(rpQueuedReplot);
}

void MapChart::drawDots(const Colours& theme)
{
    const MapColouring& colouring = m_picture.colouring;
    const auto classes = static_cast<std::size_t>(colouring.classes.size());
    std::vector<QVector<QCPGraphData>> members(classes + 1); // The last has those of no class.
    for (const Dot& dot : m_picture.dots)
        members[colouring.classOf[dot.essay].value_or(classes)].append({dot.point.x, dot.point.y});
    const double size = std::clamp(300 / std::sqrt(m_picture.dots.size() + 1.0), 4.0, 12.0);
    for (std::size_t index = classes + 1; index-- > 0;) {
        if (members[index].isEmpty())
            continue;
        const auto styled = [&](double width) {
            return index < classes
                       ? styleOf(colouring, index, width)
                       : QCPScatterStyle(QCPScatterStyle::ssCircle, theme.muted, width - 2);
        };
        QCPGraph* dots = addGraph();
        dots->data()->set(members[index]);
        dots->setAdaptiveSampling(false);
        dots->setLineStyle(QCPGraph::lsNone);
        dots->setScatterStyle(styled(size));
        if (colouring.classes.size() > longestLegend)
            continue;
        // An empty graph stands in the legend, where the dots would be too small to tell apart.
        QCPGraph* key = addGraph();
        key->setLineStyle(QCPGraph::lsNone);
        key->setScatterStyle(styled(11));
        key->setName(fontMetrics().elidedText(
            colouring.classes.value(static_cast<qsizetype>(index), colouring.rest).simplified(),
            Qt::ElideRight, fontMetrics().height() * 10));
        key->addToLegend();
    }
    drawPrototypes(theme);
    if (!m_region.isNull()) {
        auto* outline = new QCPItemRect(this);
        outline->topLeft->setCoords(m_region.topLeft());
        outline->bottomRight->setCoords(m_region.bottomRight());
        outline->setPen(QPen(theme.accent, 1.5));
    }
    selectionRect()->setPen(QPen(theme.accent, 1, Qt::DashLine));
}

void MapChart::drawPrototypes(const Colours& theme)
{
    const std::vector<MapPoint>& prototypes = m_picture.prototypes;
    if (prototypes.empty())
        return;
    auto* path = new QCPCurve(xAxis, yAxis);
    path->setName(tr("Prototypes"));
    path->setPen(QPen(theme.text, 1));
    path->setScatterStyle({QCPScatterStyle::ssDiamond, theme.surface, theme.text, 14});
    path->addToLegend();
    for (const MapPoint& point : prototypes)
        path->addData(point.x, point.y);
    for (const auto& [point, name] :
         {std::pair(prototypes.front(), tr("lowest")), {prototypes.back(), tr("highest")}}) {
        auto* label = new QCPItemText(this);
        auto* anchor = new QCPItemTracer(this);
        anchor->setStyle(QCPItemTracer::tsNone);
        anchor->position->setCoords(point.x, point.y);
        label->position->setParentAnchor(anchor->position);
        label->position->setCoords(0, -9);
        label->setPositionAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        label->setPadding({3, 0, 3, 0});
        label->setBrush(theme.surface);
        label->setText(name);
        label->setColor(theme.text);
    }
}

void MapChart::select(const QRect& pixels)
{
    const auto placeOf = [this](QPoint pixel) {
        return QPointF(xAxis->pixelToCoord(pixel.x()), yAxis->pixelToCoord(pixel.y()));
    };
    m_region = QRectF(placeOf(pixels.topLeft()), placeOf(pixels.bottomRight())).normalized();
    std::vector<std::size_t> essays;
    for (const Dot& dot : m_picture.dots) {
        if (m_region.contains(dot.point.x, dot.point.y))
            essays.push_back(dot.essay);
    }
    setDrawing([this](Chart&, const Colours& theme) { drawDots(theme); });
    m_handlers.list(std::move(essays));
}

QString MapChart::tipAt(QPointF place) const
{
    const QPointF pixel(xAxis->coordToPixel(place.x()), yAxis->coordToPixel(place.y()));
    QStringList lines;
    if (const Dot* dot = dotAt(pixel))
        lines << m_handlers.describe(dot->essay);
    for (std::size_t i = 0; i < m_picture.prototypes.size(); ++i) {
        if (QLineF(pixel, pixelOf(m_picture.prototypes[i])).length() < reach)
            lines << tr("Prototype %1 of %2").arg(i + 1).arg(m_picture.prototypes.size());
    }
    return lines.join('\n');
}

QPointF MapChart::pixelOf(MapPoint point) const
{
    return {xAxis->coordToPixel(point.x), yAxis->coordToPixel(point.y)};
}

const MapChart::Dot* MapChart::dotAt(QPointF pixel) const
{
    if (m_picture.dots.empty() || !axisRect()->rect().contains(pixel.toPoint()))
        return nullptr;
    const auto distance = [&](const Dot& dot) {
        return QLineF(pixel, pixelOf(dot.point)).length();
    };
    const Dot& nearest = *std::ranges::min_element(m_picture.dots, {}, distance);
    return distance(nearest) < reach ? &nearest : nullptr;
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
