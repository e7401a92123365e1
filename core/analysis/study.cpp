#include "core/analysis/study.h"

#include "core/analysis/word_count_baseline.h"
#include "core/domain/error.h"
#include "core/domain/parallel.h"

#include <QCollator>
#include <algorithm>
#include <atomic>
#include <cmath>

namespace traitmark {
namespace {

using Kind = ScoreSource::Kind;
using Essays = std::vector<std::size_t>;
using Task = std::function<void()>;

/// Puts grade 9 before grade 10.
QCollator naturalOrder()
{
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    return collator;
}

bool hasScores(const Evidence& evidence, std::size_t source)
{
    return std::ranges::any_of(evidence.traits, [&](const TraitEvidence& trait) {
        return std::ranges::any_of(trait.scores, [&](const GivenScores& scores) {
            return evidence.scoreBy(source, scores).has_value();
        });
    });
}

/// Works out the figures of one trait. Its parts write to different fields, so they can run at
/// once.
class TraitAnalyst {
public:
    TraitAnalyst(const Study& study, const TraitEvidence& trait)
        : m_study(study), m_evidence(*study.evidence), m_trait(trait),
          m_sides(study.judgesModel() ? Sides::ModelWithReference : Sides::Peers),
          m_people(trait.scores.size())
    {
        for (std::size_t essay = 0; essay < trait.scores.size(); ++essay) {
            if (trait.scores[essay].empty())
                continue;
            m_all.push_back(essay);
            m_byPrompt[m_evidence.essays[essay].prompt].push_back(essay);
            // Where the reference is one person, theirs is the rating that others are held to.
            GivenScores& people = m_people[essay] = m_evidence.byPeople(trait.scores[essay]);
            const auto own = std::ranges::find(people, study.plan.reference, &GivenScore::rater);
            if (own != people.end())
                std::rotate(people.begin(), own, own + 1);
        }
    }

    void addTasks(TraitStudy& result, std::vector<Task>& tasks) const
    {
        tasks.emplace_back([&] { compare(result); });
        tasks.emplace_back([&] { holdToPeople(result); });
        tasks.emplace_back([&] { result.raters = ratersByName(); });
        tasks.emplace_back([&] { result.qwk = qwkRow(result.name, m_all); });
        if (m_byPrompt.size() < 2)
            return;
        result.prompts.resize(m_byPrompt.size());
        auto row = result.prompts.begin();
        for (const auto& entry : m_byPrompt) {
            tasks.emplace_back([this, &entry, row] {
                *row = qwkRow(m_evidence.prompts[entry.first], entry.second);
            });
            ++row;
        }
    }

private:
    std::optional<Pair> pairOf(std::size_t essay, std::size_t other) const
    {
        const auto first = m_evidence.scoreBy(m_study.plan.reference, m_trait.scores[essay]);
        const auto second = m_evidence.scoreBy(other, m_trait.scores[essay]);
        return first && second ? std::optional(Pair{*first, *second}) : std::nullopt;
    }

    std::vector<Pair> pairsOf(const Essays& essays, std::size_t other) const
    {
        std::vector<Pair> pairs;
        for (const std::size_t essay : essays) {
            if (const auto pair = pairOf(essay, other))
                pairs.push_back(*pair);
        }
        return pairs;
    }

    std::vector<Pair> ratedTwice(const Essays& essays) const
    {
        std::vector<Pair> pairs;
        for (const std::size_t essay : essays) {
            if (m_people[essay].size() > 1)
                pairs.push_back({m_people[essay][0].level, m_people[essay][1].level});
        }
        return pairs;
    }

    QwkRow qwkRow(const QString& name, const Essays& essays) const
    {
        QwkRow row{name, qwkOf(pairsOf(essays, m_study.plan.other)), qwkOf(ratedTwice(essays))};
        if (row.people.n == 0)
            row.people.why = Undefined::NoDoubleRatings;
        Essays compared;
        std::vector<Pair> counted;
        for (const std::size_t essay : essays) {
            const auto pair = pairOf(essay, m_study.plan.other);
            if (pair)
                compared.push_back(essay);
            if (pair && m_evidence.essays[essay].words)
                counted.push_back({pair->reference, *m_evidence.essays[essay].words});
        }
        row.wordCount = counted.empty() && row.compared.n > 0
                            ? Figure::undefined(Undefined::NoWordCounts)
                            : qwkOf(scoredByWordCount(std::move(counted), m_trait.scale));
        for (const std::size_t model : m_study.otherModels)
            row.otherModels.push_back(qwkOf(pairsOf(compared, model)));
        return row;
    }

    void compare(TraitStudy& result) const
    {
        std::vector<Pair> pairs;
        for (const std::size_t essay : m_all) {
            if (const auto pair = pairOf(essay, m_study.plan.other)) {
                pairs.push_back(*pair);
                result.essays.push_back({essay, *pair});
            }
        }
        result.summaries = summariesOf(pairs);
        result.agreement = agreementOf(std::move(pairs), m_trait.scale, m_sides);
        if (!m_study.plan.groupBy.isEmpty())
            result.groups = groupsOf(result);
        std::ranges::stable_sort(result.essays, std::greater(), [](const ComparedEssay& essay) {
            return std::abs(essay.scores.other - essay.scores.reference);
        });
    }

    std::vector<GroupStudy> groupsOf(const TraitStudy& whole) const
    {
        struct Members {
            QString name;
            std::vector<Pair> pairs;
        };
        std::map<QString, Members> byValue;
        for (const ComparedEssay& essay : whole.essays) {
            const auto& attributes = m_evidence.essays[essay.essay].attributes;
            const auto found = attributes.find(m_study.plan.groupBy);
            const QString value =
                found == attributes.end() ? QString() : found->second.simplified();
            Members& members = byValue[value.toCaseFolded()];
            if (members.pairs.empty())
                members.name = value;
            members.pairs.push_back(essay.scores);
        }
        std::vector<GroupStudy> groups;
        for (const auto& [value, members] : byValue) {
            const std::size_t n = members.pairs.size();
            if (n < GroupStudy::fewestShown) {
                groups.push_back({members.name, Agreement::undefined(Undefined::SmallGroup, n),
                                  Figure::undefined(Undefined::SmallGroup, n)});
                continue;
            }
            groups.push_back({members.name, agreementOf(members.pairs, m_trait.scale, m_sides),
                              dsmOf(members.pairs, whole.summaries), summariesOf(members.pairs)});
        }
        std::ranges::stable_sort(groups, naturalOrder(), &GroupStudy::name);
        return groups;
    }

    RaterStudy ratersByName() const
    {
        RaterStudy study = studyRaters(m_people);
        std::ranges::stable_sort(study.raters, naturalOrder(), [&](const RaterFigures& rater) {
            return m_evidence.sources[rater.rater].name;
        });
        return study;
    }

    void holdToPeople(TraitStudy& result) const
    {
        const std::vector<Pair> pairs = ratedTwice(m_all);
        result.people = pairs.empty() ? Agreement::undefined(Undefined::NoDoubleRatings)
                                      : agreementOf(pairs, m_trait.scale, Sides::Peers);
        std::vector<std::vector<double>> ratings;
        std::vector<TrueScoreCase> rated;
        std::vector<Triple> triples;
        for (const std::size_t essay : m_all) {
            std::vector<double>& levels = ratings.emplace_back(m_people[essay].size());
            std::ranges::transform(m_people[essay], levels.begin(), &GivenScore::level);
            const auto model = m_evidence.scoreBy(m_study.plan.other, m_trait.scores[essay]);
            if (!model || levels.empty())
                continue;
            rated.push_back({levels, *model});
            const bool ofReference = m_study.reference().kind != Kind::Person ||
                                     m_people[essay].front().rater == m_study.plan.reference;
            if (levels.size() > 1 && ofReference)
                triples.push_back({levels[0], levels[1], *model});
        }
        result.alpha = alphaOf(ratings, m_trait.scale);
        if (m_study.judgesModel()) {
            result.degradation = degradationOf(std::move(triples), m_trait.scale);
            result.trueScores = trueScoresOf(std::move(rated));
        } else {
            result.degradation = Agreement::undefined(Undefined::NoModel);
            result.trueScores = {Figure::undefined(Undefined::NoModel)};
        }
    }

    const Study& m_study;
    const Evidence& m_evidence;
    const TraitEvidence& m_trait;
    Sides m_sides;
    /// For each of Evidence::essays.
    std::vector<GivenScores> m_people;
    /// Those with any score for this trait.
    Essays m_all;
    std::map<std::size_t, Essays> m_byPrompt;
};

} // namespace

std::optional<StudyPlan> usualPlan(const Evidence& evidence)
{
    const auto find = [&](Kind kind, std::size_t after = 0) -> std::optional<std::size_t> {
        for (std::size_t index = after; index < evidence.sources.size(); ++index) {
            if (evidence.sources[index].kind == kind)
                return index;
        }
        return std::nullopt;
    };
    const auto judging = [&](std::size_t model) -> std::optional<StudyPlan> {
        for (const Kind kind : {Kind::Final, Kind::Person, Kind::ModelLabelled}) {
            if (const auto reference = find(kind))
                return StudyPlan{*reference, model};
        }
        const auto second = find(Kind::Model, model + 1);
        return second ? std::optional(StudyPlan{model, *second}) : std::nullopt;
    };
    // A model that learned from every essay has no score that counts, and so comes last.
    for (auto model = find(Kind::Model); model; model = find(Kind::Model, *model + 1)) {
        if (const auto plan = judging(*model); plan && hasScores(evidence, *model))
            return plan;
    }
    if (const auto second = find(Kind::SecondRating))
        return StudyPlan{*find(Kind::FirstRating), *second};
    if (const auto model = find(Kind::Model))
        return judging(*model);
    if (find(Kind::Final) && find(Kind::ModelLabelled))
        return StudyPlan{*find(Kind::Final), *find(Kind::ModelLabelled)};
    return std::nullopt;
}

QString GroupStudy::label() const
{
    return name.isEmpty() ? Tr::tr("(not given)") : name;
}

std::vector<std::vector<int>> TraitStudy::confusion() const
{
    std::vector counts(scale.size(), std::vector<int>(scale.size()));
    for (const ComparedEssay& essay : essays)
        ++counts[levelIndex(scale, essay.scores.reference)][levelIndex(scale, essay.scores.other)];
    return counts;
}

std::vector<ComparedEssay> TraitStudy::essaysAt(std::size_t referenceLevel,
                                                std::size_t otherLevel) const
{
    std::vector<ComparedEssay> found;
    std::ranges::copy_if(essays, std::back_inserter(found), [&](const ComparedEssay& essay) {
        return levelIndex(scale, essay.scores.reference) == referenceLevel &&
               levelIndex(scale, essay.scores.other) == otherLevel;
    });
    return found;
}

bool Study::judgesModel() const
{
    return other().kind == Kind::Model && reference().kind != Kind::Model;
}

bool Study::sidesOverlap() const
{
    const auto [first, second] = std::minmax(reference().kind, other().kind);
    return first == Kind::Final && second != Kind::ModelLabelled;
}

std::vector<ScoreSource> Study::sourcesInOrder() const
{
    std::vector<ScoreSource> sources = evidence->sources;
    std::ranges::sort(sources, naturalOrder(), &ScoreSource::name);
    std::ranges::stable_sort(sources, {}, &ScoreSource::kind);
    return sources;
}

QStringList Study::notes() const
{
    const auto onASide = [&](Kind kind) {
        return reference().kind == kind || other().kind == kind;
    };
    QStringList notes;
    if (onASide(Kind::ModelLabelled)) {
        notes << Tr::tr("These ratings are model-labelled: a model gave them, not a person. They "
                        "say nothing about agreement with people.");
    }
    if (sidesOverlap()) {
        notes << Tr::tr("A rating is part of the final score that it is compared with, which "
                        "flatters their agreement.");
    }
    if (onASide(Kind::Model) && std::ranges::any_of(traits, &TraitStudy::provisional))
        notes << Tr::tr(
            "Some of the model's scores are provisional: not yet fitted to your marks.");
    for (std::size_t i = 0; i < otherModels.size(); ++i) {
        const auto onFewer = [i](const TraitStudy& trait) {
            const std::size_t own = trait.qwk.otherModels[i].n;
            return own > 0 && own < trait.qwk.compared.n;
        };
        if (std::ranges::any_of(traits, onFewer)) {
            notes << Tr::tr("“%1” is judged on only some of these essays. Choose it under Compare "
                            "to see the others on the same ones.")
                         .arg(evidence->sources[otherModels[i]].name);
        }
    }
    return notes + evidence->notes;
}

Study studyAgreement(std::shared_ptr<const Evidence> evidence, StudyPlan plan,
                     const Progress& progress)
{
    Study study{std::move(evidence), std::move(plan)};
    if (study.reference().kind == Kind::Model && study.other().kind != Kind::Model)
        std::swap(study.plan.reference, study.plan.other);
    for (std::size_t source = 0; source < study.evidence->sources.size(); ++source) {
        if (study.evidence->sources[source].kind == Kind::Model && source != study.plan.other &&
            source != study.plan.reference)
            study.otherModels.push_back(source);
    }

    const std::vector<TraitEvidence>& traits = study.evidence->traits;
    std::vector<std::optional<TraitAnalyst>> analysts(traits.size());
    parallelFor(traits.size(), [&](std::size_t i) { analysts[i].emplace(study, traits[i]); });
    study.traits.resize(traits.size());
    std::vector<Task> tasks;
    for (std::size_t i = 0; i < traits.size(); ++i) {
        study.traits[i] = {study.evidence->nameOf(traits[i]), traits[i].scale,
                           traits[i].provisional};
        analysts[i]->addTasks(study.traits[i], tasks);
    }
    std::atomic<std::size_t> done = 0;
    parallelFor(tasks.size(), [&](std::size_t task) {
        tasks[task]();
        progress.report(Stage::Analysing, ++done, tasks.size());
    });
    std::erase_if(study.traits, [](const TraitStudy& trait) {
        return trait.essays.empty() && trait.people.n() == 0;
    });
    return study;
}

} // namespace traitmark
