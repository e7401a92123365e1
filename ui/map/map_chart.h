#pragma once

#include "core/analysis/map_colouring.h"
#include "core/analysis/tsne.h"
#include "ui/charts/chart.h"

namespace traitmark {

/// Essays as dots. The wheel zooms, a drag selects, and a drag with Shift moves the view.
class MapChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(traitmark::MapChart)

public:
    struct Dot {
        MapPoint point;
        /// Within Evidence::essays.
        std::size_t essay = 0;
    };
    struct Picture {
        std::vector<Dot> dots;
        MapColouring colouring;
        /// From the lowest level to the highest.
        std::vector<MapPoint> prototypes;
    };
    /// Each gets indices of Evidence::essays.
    struct Handlers {
        std::function<QString(std::size_t)> describe;
        std::function<void(std::size_t)> open;
        std::function<void(std::vector<std::size_t>)> list;
    };

    explicit MapChart(Handlers handlers);

    /// Keeps the view and the selected region while the dots stay where they were.
    void setPicture(Picture picture);
    void showAll();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawDots(const Colours& theme);
    void drawPrototypes(const Colours& theme);
    void select(const QRect& pixels);
    QString tipAt(QPointF place) const;
    QPointF pixelOf(MapPoint point) const;
    /// The nearest, if it is within reach of the pointer.
    const Dot* dotAt(QPointF pixel) const;

    Handlers m_handlers;
    Picture m_picture;
    QRectF m_region;
};

} // namespace traitmark
