#pragma once

#include "core/analysis/essay_map.h"
#include "core/analysis/evidence.h"
#include "ui/session/page.h"

class QComboBox;

namespace traitmark {

class MapMaker;
class MapView;
class Scope;

/// A model's trait embeddings, laid out so that essays which it reads alike lie together.
class MapPage : public Page {
    Q_OBJECT

public:
    explicit MapPage(Session& session);

protected:
    void refresh() override;

private:
    struct Loaded {
        MapPlan plan;
        QByteArray fingerprint;
        std::shared_ptr<const Evidence> evidence;
        /// Null until it has been made, and then as far as it has settled.
        std::shared_ptr<const EssayMap> map;
    };

    QLayout* makeControls();
    void chooseTrait();
    MapPlan chosenPlan();
    void take(Loaded loaded);
    void makeMap();
    void makeAgain();
    void showMap();
    /// In the place of the map, under the controls.
    void explain(const EmptyState::Content& content);

    Scope* m_scope;
    QComboBox* m_trait;
    Banner* m_leftOut;
    QStackedLayout* m_body;
    EmptyState* m_explanation;
    MapView* m_view;
    Loaded m_shown;
    std::shared_ptr<MapMaker> m_maker;
    /// The last map was cancelled or failed, so the next waits to be asked for.
    bool m_unfinished = false;
    Job m_loading;
    Job m_making;
};

} // namespace traitmark
