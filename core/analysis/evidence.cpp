#include "core/analysis/evidence.h"

#include "core/domain/error.h"
#include "core/formats/numbers.h"

#include <QSet>
#include <algorithm>

namespace traitmark {

using Kind = ScoreSource::Kind;

QString ScoreSource::label() const
{
    switch (kind) {
    case Kind::Final:
        return Tr::tr("Final score");
    case Kind::FirstRating:
        return Tr::tr("First rating");
    case Kind::SecondRating:
        return Tr::tr("Second rating");
    case Kind::Person:
        return name;
    case Kind::ModelLabelled:
        return name.contains("model-labelled", Qt::CaseInsensitive)
                   ? name
                   : Tr::tr("%1 (model-labelled)").arg(name);
    case Kind::Model:
        return name.contains("model", Qt::CaseInsensitive) ? name : Tr::tr("Model: %1").arg(name);
    }
    return {};
}

std::size_t Evidence::add(const ScoreSource& source)
{
    const auto index =
        static_cast<std::size_t>(std::ranges::find(sources, source) - sources.begin());
    if (index == sources.size())
        sources.push_back(source);
    return index;
}

void Evidence::addRatingOrder()
{
    const auto ratedTwice = [&](const GivenScores& scores) { return byPeople(scores).size() > 1; };
    const auto hasAny = [&](const TraitEvidence& trait) {
        return std::ranges::any_of(trait.scores, ratedTwice);
    };
    if (std::ranges::any_of(traits, hasAny)) {
        add({Kind::FirstRating});
        add({Kind::SecondRating});
    }
}

GivenScores Evidence::byPeople(const GivenScores& scores) const
{
    GivenScores people = scores;
    std::erase_if(
        people, [&](const GivenScore& score) { return sources[score.rater].kind != Kind::Person; });
    return people;
}

std::optional<double> Evidence::scoreBy(std::size_t source, const GivenScores& scores) const
{
    const Kind kind = sources[source].kind;
    const bool byOrder = kind == Kind::FirstRating || kind == Kind::SecondRating;
    int toPass = kind == Kind::SecondRating ? 1 : 0;
    for (const GivenScore& score : scores) {
        if (byOrder ? sources[score.rater].kind == Kind::Person && toPass-- == 0
                    : score.rater == source)
            return score.level;
    }
    return std::nullopt;
}

QString Evidence::nameOf(const TraitEvidence& trait) const
{
    std::size_t namesakes = 0;
    std::size_t ofSameRange = 0;
    for (const TraitEvidence& other : traits) {
        if (other.name.compare(trait.name, Qt::CaseInsensitive) != 0)
            continue;
        ++namesakes;
        ofSameRange +=
            other.scale.min() == trait.scale.min() && other.scale.max() == trait.scale.max();
    }
    if (namesakes == 1)
        return trait.name;
    // In no language, since it names the trait in the CSV files too.
    const QString first = formatNumber(trait.scale.min());
    const QString last = formatNumber(trait.scale.max());
    return ofSameRange == 1
               ? QString("%1 (%2–%3)").arg(trait.name, first, last)
               : QString("%1 (%2, %3 … %4)")
                     .arg(trait.name, first, formatNumber(trait.scale.levels()[1]), last);
}

QStringList Evidence::groupings() const
{
    constexpr qsizetype mostGroups = 200;
    std::map<QString, QSet<QString>> values;
    for (const StudiedEssay& essay : essays) {
        for (const auto& [name, value] : essay.attributes) {
            if (QSet<QString>& seen = values[name]; seen.size() <= mostGroups)
                seen.insert(value);
        }
    }
    QStringList names;
    for (const auto& [name, seen] : values) {
        const bool given = seen.size() > 1 || !seen.contains(QString());
        if (given && seen.size() <= mostGroups && seen.size() < std::ssize(essays))
            names << name;
    }
    return names;
}

} // namespace traitmark
