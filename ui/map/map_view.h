#pragma once

#include "core/analysis/map_colouring.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;

namespace traitmark {

class Activity;
class MapChart;

/// A map, the ways to look at it, and the list of a region's essays.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(Activity& activity);

    /// For the page to place: they stay in sight while there is no map.
    QWidget* controls() const { return m_controls; }
    void setColourBy(ColourBy by);
    /// The map has dots, and `evidence` is of its assignments.
    void setMap(std::shared_ptr<const EssayMap> map, std::shared_ptr<const Evidence> evidence);
    void clear();

Q_SIGNALS:
    /// An index of Evidence::essays.
    void essayChosen(std::size_t essay);

private:
    QWidget* makeControls();
    void recolour();
    void draw();
    void listDots(std::vector<std::size_t> dots);
    QString describe(std::size_t dot) const;
    /// Empty for an essay that has been removed since the map was made.
    std::optional<std::size_t> essayOf(std::size_t dot) const;
    void open(std::size_t dot);

    QComboBox* m_colour;
    QCheckBox* m_prototypes;
    QCheckBox* m_unprojected;
    QWidget* m_controls;
    QLabel* m_title;
    MapChart* m_chart;
    QBoxLayout* m_list;
    std::shared_ptr<const EssayMap> m_map;
    std::shared_ptr<const Evidence> m_evidence;
    std::shared_ptr<const MapColouring> m_colouring;
    /// Indices of Evidence::essays, by key.
    QHash<qint64, std::size_t> m_essays;
    /// The dots of the selected region.
    std::vector<std::size_t> m_selected;
};

} // namespace traitmark
