#include "core/store/rubrics.h"

#include "core/domain/error.h"

#include <QDateTime>
#include <QJsonArray>
#include <algorithm>

namespace traitmark {
namespace {

void checkNames(const Rubric& rubric)
{
    for (const Trait& trait : rubric.traits) {
        if (trait.name.trimmed().isEmpty())
            throw Error(Tr::tr("Every trait needs a name."));
        if (rubric.find(trait.name) != &trait)
            throw Error(Tr::tr("The rubric has two traits named \"%1\".").arg(trait.name));
    }
}

} // namespace

qint64 RubricVersion::keyOf(const QString& trait) const
{
    const Trait* found = rubric.find(trait);
    if (!found)
        throw Error(Tr::tr("The rubric has no trait \"%1\".").arg(trait));
    return traitKeys[found - rubric.traits.data()];
}

const Trait* RubricVersion::traitOf(qint64 traitKey) const
{
    const auto found = std::ranges::find(traitKeys, traitKey);
    return found == traitKeys.end() ? nullptr : &rubric.traits[found - traitKeys.begin()];
}

RubricVersion loadRubric(Project& project, qint64 key)
{
    RubricVersion version{key};
    version.rubric.name = project.value("SELECT name FROM rubrics WHERE key = ?", {key}).toString();
    project.run("SELECT trait, definition FROM rubric_traits WHERE rubric = ? ORDER BY position",
                {key}, [&](const Record& row) {
                    version.traitKeys.push_back(row.integer(0));
                    version.rubric.traits.push_back(traitFromJson(row.object(1)));
                });
    return version;
}

RubricVersion currentRubric(Project& project, qint64 assignment)
{
    const QVariant key =
        project.value("SELECT max(key) FROM rubrics WHERE assignment = ?", {assignment});
    if (key.isNull())
        throw Error(Tr::tr("That assignment is no longer in the project."));
    return loadRubric(project, key.toLongLong());
}

RubricVersion frozenRubric(Project& project, qint64 round)
{
    const qint64 key = project.integer("SELECT rubric FROM rounds WHERE key = ?", {round});
    if (key == 0)
        throw Error(Tr::tr("That rating round is no longer in the project."));
    return loadRubric(project, key);
}

std::vector<qint64> continuedTraits(Project& project, qint64 assignment, const Rubric& rubric,
                                    const TraitRenames& renames)
{
    std::vector<std::pair<qint64, Trait>> newestFirst;
    project.run("SELECT trait, definition FROM rubric_traits JOIN rubrics ON key = rubric "
                "WHERE assignment = ? ORDER BY rubric DESC",
                {assignment}, [&](const Record& row) {
                    newestFirst.emplace_back(row.integer(0), traitFromJson(row.object(1)));
                });
    std::vector<qint64> keys(rubric.traits.size());
    const auto claim = [&](std::size_t index, const QString& name) {
        for (const auto& [key, earlier] : newestFirst) {
            if (keys[index] == 0 && earlier.name.compare(name, Qt::CaseInsensitive) == 0 &&
                earlier.scale == rubric.traits[index].scale && !std::ranges::contains(keys, key))
                keys[index] = key;
        }
    };
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (const auto renamed = renames.find(rubric.traits[i].name); renamed != renames.end())
            claim(i, renamed->second);
    }
    for (std::size_t i = 0; i < keys.size(); ++i)
        claim(i, rubric.traits[i].name);
    return keys;
}

void addRubricVersion(Project& project, qint64 assignment, const Rubric& rubric,
                      const TraitRenames& renames)
{
    checkNames(rubric);
    project.write([&] {
        const std::vector<qint64> keys = continuedTraits(project, assignment, rubric, renames);
        const QVariant version = project.value(
            "INSERT INTO rubrics (assignment, name, time) VALUES (?, ?, ?) RETURNING key",
            {assignment, rubric.name, QDateTime::currentMSecsSinceEpoch()});
        for (std::size_t i = 0; i < keys.size(); ++i) {
            QVariant trait = keys[i];
            if (keys[i] == 0) {
                trait = project.value("INSERT INTO traits (assignment) VALUES (?) RETURNING key",
                                      {assignment});
            }
            project.run(
                "INSERT INTO rubric_traits VALUES (?, ?, ?, ?)",
                {version, static_cast<int>(i), trait, jsonText(traitToJson(rubric.traits[i]))});
        }
    });
}

QJsonObject traitToJson(const Trait& trait)
{
    QJsonArray scale;
    for (const double level : trait.scale.levels())
        scale.append(level);
    QJsonArray levels;
    for (const auto& [level, text] : trait.levels) {
        levels.append(
            QJsonObject{{"level", level}, {"name", text.name}, {"description", text.description}});
    }
    QJsonObject json{{"name", trait.name},
                     {"description", trait.description},
                     {"scale", scale},
                     {"levels", levels}};
    if (trait.tie)
        json["tie"] = *trait.tie;
    return json;
}

Trait traitFromJson(const QJsonObject& json)
{
    std::vector<double> points;
    for (const auto& point : json["scale"].toArray())
        points.push_back(point.toDouble());
    const std::optional<Scale> scale = Scale::ofPoints(points);
    if (!scale)
        throw Error(Tr::tr("The rubric is damaged: a trait has no scale."));
    Trait trait{json["name"].toString(), json["description"].toString(), *scale};
    for (const auto& entry : json["levels"].toArray()) {
        const QJsonObject text = entry.toObject();
        trait.levels[text["level"].toDouble()] = {text["name"].toString(),
                                                  text["description"].toString()};
    }
    if (json.contains("tie"))
        trait.tie = json["tie"].toString();
    return trait;
}

} // namespace traitmark
