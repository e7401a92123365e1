#include "core/handback/points.h"

#include "core/domain/error.h"
#include "core/store/assignments.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

const QString settingName = "points";

QJsonArray arrayOf(const std::vector<double>& values)
{
    QJsonArray array;
    for (const double value : values)
        array.append(value);
    return array;
}

} // namespace

double TraitPoints::at(const Scale& scale, double level) const
{
    const auto steps = double(points.size() - 1);
    const double index = std::clamp(scale.position(level), 0.0, 1.0) * steps;
    const double below = std::min(std::floor(index), steps - 1);
    return std::lerp(points[std::size_t(below)], points[std::size_t(below) + 1], index - below);
}

QString PointsTable::fault(const Rubric& rubric) const
{
    for (std::size_t i = 0; i < traits.size(); ++i) {
        if (!std::ranges::is_sorted(traits[i].points))
            return Tr::tr("In “%1”, a level earns less than the one below it.")
                .arg(rubric.traits[i].name);
        if (traits[i].weight > 0 && traits[i].points.back() <= 0)
            return Tr::tr("In “%1”, the top level earns nothing.").arg(rubric.traits[i].name);
    }
    if (std::ranges::none_of(traits, [](const TraitPoints& trait) { return trait.weight > 0; }))
        return Tr::tr("At least one trait needs a weight.");
    return possible > 0 ? QString() : Tr::tr("Full marks must be worth something.");
}

std::vector<double> pointsOf(const Scale& scale, Spread spread)
{
    const double lift = -std::min(scale.min(), 0.0);
    const double top = scale.max() + lift;
    std::vector<double> points = scale.levels();
    for (double& each : points) {
        each = spread == Spread::AsLevels ? each + lift
                                          : std::round(top * (1 + scale.position(each)) * 50) / 100;
    }
    return points;
}

PointsTable proposedPoints(const Rubric& rubric)
{
    PointsTable table{.possible = 0};
    for (const Trait& trait : rubric.traits) {
        const std::vector<double> points = pointsOf(trait.scale, Spread::AsLevels);
        table.traits.push_back({points.back(), points});
        table.possible += points.back();
    }
    return table;
}

PointsTable loadPoints(Project& project, qint64 assignment, const Rubric& rubric)
{
    const QJsonDocument saved =
        QJsonDocument::fromJson(loadSetting(project, assignment, settingName));
    const QJsonObject traits = saved["traits"].toObject();
    PointsTable table = proposedPoints(rubric);
    table.possible = saved["possible"].toDouble(table.possible);
    table.confirmed = !traits.isEmpty() && traits.size() == std::ssize(rubric.traits);
    for (std::size_t i = 0; i < rubric.traits.size(); ++i) {
        const QJsonValue trait = traits[rubric.traits[i].name];
        if (trait["levels"] != arrayOf(rubric.traits[i].scale.levels())) {
            table.confirmed = false;
            continue;
        }
        table.traits[i].weight = trait["weight"].toDouble();
        for (std::size_t level = 0; level < table.traits[i].points.size(); ++level)
            table.traits[i].points[level] = trait["points"][qsizetype(level)].toDouble();
    }
    return table;
}

void confirmPoints(Project& project, qint64 assignment, const Rubric& rubric,
                   const PointsTable& table)
{
    if (const QString fault = table.fault(rubric); !fault.isEmpty())
        throw Error(fault);
    QJsonObject traits;
    for (std::size_t i = 0; i < rubric.traits.size(); ++i)
        traits[rubric.traits[i].name] =
            QJsonObject{{"levels", arrayOf(rubric.traits[i].scale.levels())},
                        {"points", arrayOf(table.traits[i].points)},
                        {"weight", table.traits[i].weight}};
    const QJsonObject saved{{"possible", table.possible}, {"traits", traits}};
    saveSetting(project, assignment, settingName,
                QJsonDocument(saved).toJson(QJsonDocument::Compact));
}

} // namespace traitmark
