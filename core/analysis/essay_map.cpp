#include "core/analysis/essay_map.h"

#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/rubrics.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>

namespace traitmark {
namespace {

QByteArray hashOf(const QCborArray& parts)
{
    return QCryptographicHash::hash(parts.toCborValue().toCbor(), QCryptographicHash::Sha256);
}

/// Each choice of assignments and trait has a place, which the first assignment holds.
QString settingFor(const MapPlan& plan)
{
    QCborArray choice{plan.trait.toCaseFolded()};
    for (const qint64 assignment : plan.assignments)
        choice << assignment;
    return "derived/map/" + hashOf(choice).toHex().left(16);
}

QCborArray arrayOf(std::span<const MapPoint> points)
{
    QCborArray array;
    for (const MapPoint& point : points)
        array << point.x << point.y;
    return array;
}

std::vector<MapPoint> pointsOf(const QCborValue& value)
{
    const QCborArray array = value.toArray();
    std::vector<MapPoint> points(array.size() / 2);
    for (qsizetype i = 0; i < std::ssize(points); ++i) {
        points[i] = {static_cast<float>(array[2 * i].toDouble()),
                     static_cast<float>(array[2 * i + 1].toDouble())};
    }
    return points;
}

bool isSound(const EssayMap& map)
{
    const auto named = [&](const EssayMap::Dot& dot) {
        return dot.trait >= 0 && dot.trait < map.traits.size();
    };
    return map.points.size() == map.dots.size() && std::ranges::all_of(map.dots, named) &&
           (map.unprojected.empty() || map.unprojected.size() == map.dots.size());
}

} // namespace

QByteArray fingerprintOf(const Assignment& assignment, std::span<const qint64> essays,
                         std::span<const QByteArray> digests, const QString& model)
{
    QCborArray parts{model, assignment.prompt, assignment.sources, assignment.frames};
    for (const Trait& trait : assignment.rubric.traits)
        parts << jsonText(traitToJson(trait));
    for (std::size_t i = 0; i < essays.size(); ++i)
        parts << essays[i] << digests[i];
    return hashOf(parts);
}

QByteArray fingerprintOf(Project& project, qint64 assignment, const QString& model)
{
    std::vector<qint64> essays;
    std::vector<QByteArray> digests;
    for (const EssayIdentity& essay : listIdentities(project, assignment)) {
        essays.push_back(essay.key);
        digests.push_back(essay.digests.back());
    }
    return fingerprintOf(loadAssignment(project, assignment), essays, digests, model);
}

QByteArray fingerprintOf(Project& project, const MapPlan& plan)
{
    QCborArray parts{plan.trait.toCaseFolded()};
    project.read([&] {
        for (const qint64 assignment : plan.assignments)
            parts << fingerprintOf(project, assignment, plan.model);
    });
    return hashOf(parts);
}

void keepMap(Project& project, const MapPlan& plan, const EssayMap& map)
{
    QCborArray dots;
    for (const auto& [essay, trait] : map.dots)
        dots << essay << trait;
    QCborArray prototypes;
    for (const auto& [trait, points] : map.prototypes)
        prototypes << QCborArray{trait, arrayOf(points)};
    const QCborMap kept{{"fingerprint", map.fingerprint},
                        {"traits", QCborArray::fromStringList(map.traits)},
                        {"dots", dots},
                        {"points", arrayOf(map.points)},
                        {"unprojected", arrayOf(map.unprojected)},
                        {"prototypes", prototypes},
                        {"left out", QCborArray::fromStringList(map.leftOut)},
                        {"why", map.whyLeftOut}};
    saveSetting(project, plan.assignments.front(), settingFor(plan),
                kept.toCborValue().toCbor(QCborValue::UseFloat));
}

std::optional<EssayMap> keptMap(Project& project, const MapPlan& plan,
                                const QByteArray& fingerprint)
{
    const QCborValue kept =
        QCborValue::fromCbor(loadSetting(project, plan.assignments.front(), settingFor(plan)));
    if (kept["fingerprint"].toByteArray() != fingerprint)
        return std::nullopt;
    EssayMap map{.fingerprint = fingerprint,
                 .traits = kept["traits"].toVariant().toStringList(),
                 .points = pointsOf(kept["points"]),
                 .unprojected = pointsOf(kept["unprojected"]),
                 .leftOut = kept["left out"].toVariant().toStringList(),
                 .whyLeftOut = kept["why"].toString()};
    const QCborArray dots = kept["dots"].toArray();
    for (qsizetype i = 0; i + 1 < dots.size(); i += 2)
        map.dots.push_back({dots[i].toInteger(), dots[i + 1].toInteger()});
    const QCborArray prototypes = kept["prototypes"].toArray();
    for (const auto& entry : prototypes)
        map.prototypes.push_back({entry[0].toString(), pointsOf(entry[1])});
    return isSound(map) ? std::optional(std::move(map)) : std::nullopt;
}

} // namespace traitmark
