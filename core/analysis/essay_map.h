#pragma once

#include "core/analysis/tsne.h"
#include "core/scoring/model_info.h"
#include "core/scoring/reading.h"
#include "core/store/project.h"

namespace traitmark {

/// Where a model's reading of each essay lies in the plane.
struct EssayMap {
    QString model;
    /// How many essays it was made from, counting those that got no score and so no point.
    qint64 essaysRead = 0;
    /// The keys of those that have a point, and their points.
    std::vector<qint64> essays;
    std::vector<MapPoint> points;
    /// By the name of the model's trait, from its lowest level to its highest.
    std::map<QString, std::vector<MapPoint>> prototypes;

    bool operator==(const EssayMap&) const = default;
};

/// Collects embeddings, and lays them out.
class MapMaker {
public:
    explicit MapMaker(ModelInfo model) : m_model(std::move(model)) {}

    void add(qint64 essay, const Reading& reading);

    /// `onLayout` sees the map settle, still without its prototypes.
    EssayMap make(const std::function<void(const EssayMap&)>& onLayout = {},
                  const Progress& progress = {}) const;

private:
    ModelInfo m_model;
    qint64 m_essaysRead = 0;
    std::vector<qint64> m_essays;
    std::vector<float> m_embeddings;
};

/// Keeps the map of these assignments in the project, until any essay is erased or replaced.
void keepMap(Project& project, std::span<const qint64> assignments, const EssayMap& map);
/// Empty where none was kept, or it is another model's, or essays have been added since.
std::optional<EssayMap> keptMap(Project& project, std::span<const qint64> assignments,
                                const QString& model);

} // namespace traitmark
