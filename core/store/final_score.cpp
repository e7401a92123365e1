#include "core/store/final_score.h"

#include <QStringList>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace traitmark {
namespace {

const QStringList kindNames{"mean", "sum", "adjudicated"};

} // namespace

QString FinalRule::kindName() const
{
    return kindNames[static_cast<int>(kind)];
}

FinalRule::Kind FinalRule::kindNamed(const QString& name)
{
    return static_cast<Kind>(std::max<qsizetype>(0, kindNames.indexOf(name)));
}

bool TraitReadings::disputed(const FinalRule& rule, const Scale& scale) const
{
    if (people.empty())
        return false;
    std::vector<double> all = people;
    all.append_range(models);
    const auto [low, high] = std::ranges::minmax(all);
    const double steps = (scale.position(high) - scale.position(low)) * (scale.size() - 1.0);
    return std::lround(steps) > rule.distance;
}

std::optional<double> TraitReadings::finalLevel(const FinalRule& rule, const Scale& scale) const
{
    if (adjudicated)
        return adjudicated;
    if (people.empty() || disputed(rule, scale))
        return std::nullopt;
    if (rule.kind == FinalRule::Kind::Adjudicated)
        return people.front();
    return std::reduce(people.begin(), people.end()) / static_cast<double>(people.size());
}

} // namespace traitmark
