#include "ui/map/dot_cloud.h"

#include "ui/shared/theme.h"

#include <numbers>
#include <numeric>

namespace traitmark {
namespace {

QPixmap spriteOf(const QCPScatterStyle& style, double pixelRatio)
{
    const int side = 2 * qCeil(style.size() / 2 + 1);
    QPixmap sprite(QSize(side, side) * pixelRatio);
    sprite.setDevicePixelRatio(pixelRatio);
    sprite.fill(Qt::transparent);
    QCPPainter painter(&sprite);
    painter.setRenderHint(QPainter::Antialiasing);
    style.applyTo(&painter, Qt::NoPen);
    style.drawShape(&painter, QPointF(side, side) / 2);
    return sprite;
}

/// Steps of this length visit each of `count` places once, and never one near the last.
std::size_t scatteringStep(std::size_t count)
{
    auto step = static_cast<std::size_t>(count / std::numbers::phi);
    while (std::gcd(step, count) > 1)
        ++step;
    return step;
}

} // namespace

QCPScatterStyle dotStyle(const MapColouring& colouring, std::size_t index, double size,
                         const Colours& theme)
{
    if (std::cmp_equal(index, colouring.classes.size()))
        return {QCPScatterStyle::ssCircle, theme.muted, size - 1};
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

void paintDots(QCPPainter& painter, const Chart& chart, std::span<const QPointF> places,
               const MapColouring& colouring, const Colours& theme)
{
    const QRect frame = chart.axisRect()->rect();
    const QPointF origin = chart.pixelOf({0, 0});
    const QPointF unit = chart.pixelOf({1, 1}) - origin;
    const auto pixelOf = [&](QPointF place) {
        return origin + QPointF(place.x() * unit.x(), place.y() * unit.y());
    };
    const auto shown = std::ranges::count_if(
        places, [&](QPointF place) { return frame.contains(pixelOf(place).toPoint()); });
    const double size = std::clamp(300 / std::sqrt(shown + 1.0), 4.0, 12.0);
    const bool onPaper = painter.modes().testFlag(QCPPainter::pmVectorized);
    std::vector<QCPScatterStyle> styles;
    std::vector<QPixmap> sprites;
    for (qsizetype index = 0; index <= colouring.classes.size(); ++index) {
        styles.push_back(dotStyle(colouring, index, size, theme));
        sprites.push_back(spriteOf(styles.back(), chart.bufferDevicePixelRatio()));
    }
    const QPoint middle = QPoint(1, 1) * sprites[0].deviceIndependentSize().width() / 2;

    // One dot to a small square is as much as can be seen, and bounds the time that this takes.
    constexpr int cell = 3;
    const int columns = frame.width() / cell + 1;
    std::vector<bool> taken(static_cast<std::size_t>(columns) * (frame.height() / cell + 1));
    const std::size_t step = scatteringStep(places.size());
    for (std::size_t turn = 0; turn < places.size(); ++turn) {
        const std::size_t dot = turn * step % places.size();
        const QPoint pixel = pixelOf(places[dot]).toPoint();
        if (!frame.contains(pixel))
            continue;
        const QPoint within = pixel - frame.topLeft();
        const int square = within.y() / cell * columns + within.x() / cell;
        if (taken[square])
            continue;
        taken[square] = true;
        const std::size_t own = colouring.classOf[dot % colouring.classOf.size()];
        if (onPaper) {
            styles[own].applyTo(&painter, Qt::NoPen);
            styles[own].drawShape(&painter, pixelOf(places[dot]));
        } else {
            painter.drawPixmap(pixel - middle, sprites[own]);
        }
    }
}

} // namespace traitmark
