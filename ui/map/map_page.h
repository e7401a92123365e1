#pragma once

#include "core/analysis/essay_map.h"
#include "core/analysis/map_colouring.h"
#include "ui/session/page.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;

namespace traitmark {

class MapChart;

/// The essays laid out so that those which the model reads alike lie together.
class MapPage : public Page {
    Q_OBJECT

public:
    explicit MapPage(Session& session);

protected:
    void refresh() override;

private:
    struct Loaded {
        std::vector<qint64> assignments;
        Evidence evidence;
        std::optional<EssayMap> kept;
        ModelInfo model;
    };

    QLayout* makeControls();
    void take(Loaded loaded);
    void makeMap();
    void makeAgain();
    void changeScope();
    void showMap();
    void listEssays(std::vector<std::size_t> essays);
    QString describe(std::size_t essay) const;
    const TraitEvidence& trait() const;
    /// Those of the model's trait that scores the chosen one.
    std::vector<MapPoint> prototypes() const;
    void open(std::size_t essay);

    QComboBox* m_scope;
    QComboBox* m_colour;
    QComboBox* m_trait;
    QCheckBox* m_prototypes;
    QLabel* m_title;
    MapChart* m_chart;
    QBoxLayout* m_list;
    std::vector<qint64> m_assignments;
    Evidence m_evidence;
    MapColouring m_colouring;
    ModelInfo m_model;
    EssayMap m_map;
    /// The essays of the selected region, as indices of the evidence.
    std::vector<std::size_t> m_selected;
    /// The last map was cancelled or failed, so the next waits to be asked for.
    bool m_unfinished = false;
    /// A new map has been asked for, and waits for the essays to be read.
    bool m_wanted = false;
    Job m_loading;
    Job m_making;
};

} // namespace traitmark
