#pragma once

#include "core/analysis/map_colouring.h"
#include "ui/charts/chart.h"

namespace traitmark {

/// A map's dots, and for MLPAS those before the projection beside them. The wheel zooms, a drag
/// selects, and a drag with Shift moves the view.
class MapChart : public Chart {
    Q_DECLARE_TR_FUNCTIONS(traitmark::MapChart)

public:
    /// Each gets indices of EssayMap::dots.
    struct Handlers {
        std::function<QString(std::size_t)> describe;
        std::function<void(std::size_t)> open;
        std::function<void(std::vector<std::size_t>)> list;
    };
    struct Extras {
        bool prototypes = true;
        bool unprojected = true;
    };

    explicit MapChart(Handlers handlers);

    /// Keeps the view and the selected region while the dots stay where they were.
    void setMap(const EssayMap& map, std::shared_ptr<const MapColouring> colouring, Extras extras);
    void showAll();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void drawMap(const Colours& theme);
    void drawLegend(const Colours& theme);
    void drawPrototypes(const EssayMap::Prototypes& prototypes, const Colours& theme);
    void addLabel(QPointF place, const QString& text, const Colours& theme);
    bool takeKey(const QKeyEvent& event);
    void select(const QRectF& region);
    QString tipAt(QPointF place) const;
    /// The nearest, if it is within reach of the pointer.
    std::optional<std::size_t> dotAt(QPointF pixel) const;

    Handlers m_handlers;
    /// Of each dot, and then of each again if they are shown before the projection too.
    QPolygonF m_places;
    std::shared_ptr<const MapColouring> m_colouring;
    std::vector<EssayMap::Prototypes> m_prototypes;
    /// Where there are two layouts, each one's name and its place.
    std::vector<std::pair<QString, QPointF>> m_captions;
    /// Between those two, on the horizontal axis.
    double m_divide = 0;
    QRectF m_region;
};

} // namespace traitmark
