#include "ui/agreement/plots.h"

#include "core/analysis/report_table.h"
#include "core/domain/error.h"
#include "ui/charts/chart.h"
#include "ui/shared/theme.h"

namespace traitmark {
namespace {

QString shortened(const Chart& chart, const QString& name)
{
    return chart.fontMetrics().elidedText(name.simplified(), Qt::ElideMiddle,
                                          chart.fontMetrics().height() * 14);
}

/// Where a series lies within its row.
double offsetOf(std::size_t series, std::size_t count)
{
    return 0.7 * ((static_cast<double>(series) + 0.5) / static_cast<double>(count) - 0.5);
}

void drawSeries(Chart& chart, const IntervalPlot& plot, std::size_t index)
{
    static constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                       QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangle};
    const QColor colour = seriesColour(index);
    QCPGraph* points = chart.addGraph(chart.yAxis, chart.xAxis);
    points->setName(shortened(chart, plot.series[index].name));
    points->setLineStyle(QCPGraph::lsNone);
    points->setScatterStyle({shapes[index % shapes.size()], colour, colour, 8});
    auto* bars = new QCPErrorBars(chart.yAxis, chart.xAxis);
    bars->setDataPlottable(points);
    bars->setPen(QPen(colour, 2));
    bars->setWhiskerWidth(0);
    bars->setSymbolGap(0);
    const std::vector<Figure>& figures = plot.series[index].figures;
    for (std::size_t row = 0; row < figures.size(); ++row) {
        if (const std::optional<double> value = figures[row].value) {
            const Interval interval = figures[row].interval.value_or(Interval{*value, *value});
            points->addData(static_cast<double>(row) + offsetOf(index, plot.series.size()), *value);
            bars->addData(*value - interval.low, interval.high - *value);
            chart.xAxis->setRange(chart.xAxis->range().expanded({interval.low, interval.high}));
        }
    }
    if (points->dataCount() > 0)
        points->addToLegend();
}

void rule(Chart& chart, QPointF from, QPointF to, const QPen& pen)
{
    auto* line = new QCPItemStraightLine(&chart);
    line->point1->setCoords(from);
    line->point2->setCoords(to);
    line->setPen(pen);
    line->setLayer("grid");
}

void draw(Chart& chart, const Colours& theme, const IntervalPlot& plot)
{
    chart.xAxis->setRange(plot.range.low, plot.range.high);
    for (std::size_t index = 0; index < plot.series.size(); ++index)
        drawSeries(chart, plot, index);
    chart.xAxis->scaleRange(1.05);
    chart.xAxis2->setRange(chart.xAxis->range());
    for (const double limit : plot.limits)
        rule(chart, {limit, 0}, {limit, 1}, QPen(theme.muted, 1, Qt::DashLine));
    for (qsizetype row = 1; row < plot.rows.size(); ++row)
        rule(chart, {0, row - 0.5}, {1, row - 0.5}, QPen(theme.hover));
}

const HeatMap::Cell* cellAt(const HeatMap& map, QPointF place)
{
    const auto found = std::ranges::find_if(map.cells, [&](const HeatMap::Cell& cell) {
        return std::cmp_equal(cell.column, qRound(place.x())) &&
               std::cmp_equal(cell.row, qRound(place.y()));
    });
    return found == map.cells.end() ? nullptr : &*found;
}

void paintCells(QCPPainter& painter, const Chart& chart, const Colours& theme, const HeatMap& map,
                const HeatMap::Cell* chosen)
{
    const auto squareOf = [&](const HeatMap::Cell& cell) {
        const QPointF middle(cell.column, cell.row);
        const QPointF half(0.5, 0.5);
        return QRectF(chart.pixelOf(middle - half), chart.pixelOf(middle + half)).normalized();
    };
    QCPColorGradient shades;
    shades.setColorStops({{0, theme.accentSoft}, {1, theme.accent}});
    painter.setFont(chart.xAxis->tickLabelFont());
    const QFontMetrics metrics(painter.font());
    const bool textFits = std::ranges::all_of(map.cells, [&](const HeatMap::Cell& cell) {
        const QRectF square = squareOf(cell);
        return square.height() >= metrics.ascent() &&
               square.width() > metrics.horizontalAdvance(cell.text);
    });
    for (const HeatMap::Cell& cell : map.cells) {
        painter.fillRect(squareOf(cell), QColor(shades.color(cell.shade, {0, 1})));
        painter.setPen(cell.shade > 0.7 ? theme.onAccent : theme.text);
        if (textFits)
            painter.drawText(squareOf(cell), Qt::AlignCenter | Qt::TextDontClip, cell.text);
    }
    if (chosen) {
        painter.setPen(QPen(seriesColour(1), 3));
        painter.drawRect(squareOf(*chosen).adjusted(1, 1, -1, -1));
    }
}

/// The nearest cell in the direction of an arrow key; null if there is none.
const HeatMap::Cell* cellBeyond(const HeatMap& map, const HeatMap::Cell* from, int key)
{
    const QPoint way((key == Qt::Key_Right) - (key == Qt::Key_Left),
                     (key == Qt::Key_Up) - (key == Qt::Key_Down));
    if (way.isNull() || map.cells.empty())
        return nullptr;
    if (!from)
        return &map.cells.front();
    const auto distance = [&](const HeatMap::Cell& cell) {
        const QPoint apart = QPoint(cell.column, cell.row) - QPoint(from->column, from->row);
        const int ahead = QPoint::dotProduct(apart, way);
        return std::tuple(ahead <= 0, apart.manhattanLength() - ahead, ahead);
    };
    const HeatMap::Cell& nearest = *std::ranges::min_element(map.cells, {}, distance);
    return std::get<0>(distance(nearest)) ? nullptr : &nearest;
}

} // namespace

void labelAxis(Chart& chart, Qt::Orientation orientation, const QStringList& labels, int most)
{
    const qsizetype every = (labels.size() + most - 1) / most;
    QStringList shown;
    for (qsizetype i = 0; i < labels.size(); ++i)
        shown << (i % every == 0 ? shortened(chart, labels[i]) : QString());
    QCPAxis* axis = orientation == Qt::Horizontal ? chart.xAxis : chart.yAxis;
    Chart::setCategories(axis, shown);
    axis->setNumberFormat("g"); // Or a name such as "9e1" would be set as a power of ten.
    axis->grid()->setVisible(false);
}

void putLegendAbove(Chart& chart, int columns)
{
    chart.plotLayout()->insertRow(0);
    auto* row = new QCPLayoutGrid;
    chart.plotLayout()->addElement(0, 0, row);
    row->addElement(0, 0, chart.legend);
    row->addElement(0, 1, new QCPLayoutElement(&chart));
    row->setColumnStretchFactor(0, 0.001);
    chart.plotLayout()->setRowStretchFactor(0, 0.001);
    chart.plotLayout()->setRowSpacing(0);
    chart.legend->setWrap(columns);
    chart.legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    chart.legend->setIconSize(18, 14);
    chart.legend->setColumnSpacing(16);
    chart.legend->setVisible(true);
}

Chart* makeChart(IntervalPlot plot)
{
    auto* chart = new Chart(plot.title);
    const auto rows = static_cast<int>(plot.rows.size());
    const auto series = static_cast<int>(plot.series.size());
    const int line = chart->fontMetrics().height();
    chart->setMinimumHeight(7 * line + rows * std::max(line + 4, 11 * series));
    chart->setAutoAddPlottableToLegend(false);
    if (series > 1)
        putLegendAbove(*chart, 3);
    labelAxis(*chart, Qt::Vertical, plot.rows, std::max(rows, 1));
    chart->yAxis->setRangeReversed(true);
    chart->xAxis->setLabel(plot.axis);
    chart->xAxis2->setVisible(chart->minimumHeight() > 22 * line); // The lower is out of sight.
    chart->xAxis->grid()->setVisible(true);
    const auto shared = std::make_shared<const IntervalPlot>(std::move(plot));
    chart->setDrawing([shared](Chart& on, const Colours& theme) { draw(on, theme, *shared); });
    chart->setTips([shared](QPointF place) {
        const int row = qRound(place.y());
        if (row < 0 || row >= shared->rows.size())
            return QString();
        QStringList lines{shared->rows[row]};
        for (const auto& [name, figures] : shared->series)
            lines << name + ": " + textOf(FigureCell{figures[row], 3, true});
        return lines.join('\n');
    });
    return chart;
}

Chart* makeChart(HeatMap map, const std::function<void(std::size_t, std::size_t)>& clicked)
{
    auto* chart = new Chart(map.title);
    const bool named = std::ranges::any_of(map.labels, [](auto& text) { return text.size() > 4; });
    labelAxis(*chart, Qt::Horizontal, map.labels, named ? 30 : 12);
    labelAxis(*chart, Qt::Vertical, map.labels, named ? 30 : 12);
    chart->xAxis->setTickLabelRotation(named && map.labels.join(' ').size() > 45 ? -60 : 0);
    chart->xAxis->setLabel(map.columnAxis);
    chart->yAxis->setLabel(map.rowAxis);
    const auto shared = std::make_shared<const HeatMap>(std::move(map));
    const auto chosen = std::make_shared<const HeatMap::Cell*>();
    chart->setDrawing([shared, chosen](Chart& on, const Colours& theme) {
        on.addPainting(
            [=, &on](QCPPainter& painter) { paintCells(painter, on, theme, *shared, *chosen); });
    });
    chart->setTips([shared](QPointF place) {
        const HeatMap::Cell* cell = cellAt(*shared, place);
        return cell ? cell->tip : QString();
    });
    if (!clicked)
        return chart;
    const auto choose = [=](const HeatMap::Cell* cell) {
        if (cell) {
            *chosen = cell;
            chart->replot(Chart::rpQueuedReplot);
            clicked(cell->row, cell->column);
        }
        return cell != nullptr;
    };
    chart->setCursor(Qt::PointingHandCursor);
    chart->setKeys(Tr::tr("The arrows choose a square."), [=](const QKeyEvent& event) {
        return choose(cellBeyond(*shared, *chosen, event.key()));
    });
    QObject::connect(chart, &Chart::mousePress, chart, [=](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton)
            choose(cellAt(*shared, chart->placeOf(event->position())));
    });
    return chart;
}

} // namespace traitmark
