#include "core/analysis/evidence.h"

#include "core/domain/error.h"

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
    const auto ratedTwice = [&](const Judgements& scores) { return byPeople(scores).size() > 1; };
    const auto hasAny = [&](const TraitEvidence& trait) {
        return std::ranges::any_of(trait.scores, ratedTwice);
    };
    if (std::ranges::any_of(traits, hasAny)) {
        add({Kind::FirstRating});
        add({Kind::SecondRating});
    }
}

Judgements Evidence::byPeople(const Judgements& scores) const
{
    Judgements people = scores;
    std::erase_if(
        people, [&](const Judgement& score) { return sources[score.rater].kind != Kind::Person; });
    return people;
}

std::optional<double> Evidence::scoreBy(std::size_t source, const Judgements& scores) const
{
    const Kind kind = sources[source].kind;
    const bool byOrder = kind == Kind::FirstRating || kind == Kind::SecondRating;
    int toPass = kind == Kind::SecondRating ? 1 : 0;
    for (const Judgement& score : scores) {
        if (byOrder ? sources[score.rater].kind == Kind::Person && toPass-- == 0
                    : score.rater == source)
            return score.level;
    }
    return std::nullopt;
}

QString Evidence::nameOf(const TraitEvidence& trait) const
{
    const auto namesake = [&](const TraitEvidence& other) {
        return other.name.compare(trait.name, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::count_if(traits, namesake) == 1)
        return trait.name;
    return Tr::tr("%1 (%2 to %3, %4 levels)")
        .arg(trait.name, QString::number(trait.scale.min()), QString::number(trait.scale.max()),
             QString::number(trait.scale.size()));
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
