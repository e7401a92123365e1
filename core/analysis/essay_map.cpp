#include "core/analysis/essay_map.h"

#include "core/store/assignments.h"
#include "core/store/essays.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace traitmark {
namespace {

QString settingFor(std::span<const qint64> assignments)
{
    return assignments.size() == 1 ? "derived/map" : "derived/map of all";
}

QJsonArray arrayOf(std::span<const MapPoint> points)
{
    QJsonArray array;
    for (const MapPoint& point : points)
        array << point.x << point.y;
    return array;
}

std::vector<MapPoint> pointsOf(const QJsonArray& array)
{
    std::vector<MapPoint> points(array.size() / 2);
    for (qsizetype i = 0; i < std::ssize(points); ++i) {
        points[i] = {static_cast<float>(array[2 * i].toDouble()),
                     static_cast<float>(array[2 * i + 1].toDouble())};
    }
    return points;
}

} // namespace

void MapMaker::add(qint64 essay, const Reading& reading)
{
    ++m_essaysRead;
    if (reading.embedding.empty())
        return;
    m_essays.push_back(essay);
    m_embeddings.insert(m_embeddings.end(), reading.embedding.begin(), reading.embedding.end());
}

EssayMap MapMaker::make(const std::function<void(const EssayMap&)>& onLayout,
                        const Progress& progress) const
{
    EssayMap map{m_model.name, m_essaysRead, m_essays};
    if (m_essays.empty())
        return map;
    const Vectors vectors{m_embeddings, m_embeddings.size() / m_essays.size()};
    const auto show = [&](std::span<const MapPoint> layout) {
        map.points.assign(layout.begin(), layout.end());
        if (onLayout)
            onLayout(map);
    };
    map.points = tsne(vectors, {.onLayout = show}, progress);
    for (const KnownTrait& trait : m_model.traits) {
        for (const Prototype& prototype : trait.prototypes)
            map.prototypes[trait.name].push_back(
                placeOnMap(prototype.embedding, vectors, map.points));
    }
    return map;
}

void keepMap(Project& project, std::span<const qint64> assignments, const EssayMap& map)
{
    QJsonArray essays;
    for (const qint64 essay : map.essays)
        essays << essay;
    QJsonObject prototypes;
    for (const auto& [trait, points] : map.prototypes)
        prototypes[trait] = arrayOf(points);
    const QJsonObject object{{"model", map.model},
                             {"read", map.essaysRead},
                             {"essays", essays},
                             {"points", arrayOf(map.points)},
                             {"prototypes", prototypes}};
    saveSetting(project, assignments.front(), settingFor(assignments),
                QJsonDocument(object).toJson(QJsonDocument::Compact));
}

std::optional<EssayMap> keptMap(Project& project, std::span<const qint64> assignments,
                                const QString& model)
{
    const QJsonDocument kept =
        QJsonDocument::fromJson(loadSetting(project, assignments.front(), settingFor(assignments)));
    EssayMap map{kept["model"].toString(), kept["read"].toInteger()};
    qint64 present = 0;
    for (const qint64 assignment : assignments)
        present += std::ssize(essayKeys(project, assignment));
    for (const auto& essay : kept["essays"].toArray())
        map.essays.push_back(essay.toInteger());
    map.points = pointsOf(kept["points"].toArray());
    const QJsonObject prototypes = kept["prototypes"].toObject();
    for (const QString& trait : prototypes.keys())
        map.prototypes[trait] = pointsOf(prototypes[trait].toArray());
    if (map.model != model || map.essaysRead != present || map.points.size() != map.essays.size())
        return std::nullopt;
    return map;
}

} // namespace traitmark
