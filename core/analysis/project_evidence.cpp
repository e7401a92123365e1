#include "core/analysis/project_evidence.h"

#include "core/domain/error.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/ratings.h"
#include "core/store/scores.h"

#include <QHash>
#include <algorithm>

namespace traitmark {
namespace {

using Kind = ScoreSource::Kind;

class Gatherer {
public:
    explicit Gatherer(Project& project) : m_project(project)
    {
        for (const Rater& rater : listRaters(project))
            m_raters[rater.key] = {
                rater.kind == Rater::Kind::Person ? Kind::Person : Kind::ModelLabelled, rater.name};
    }

    void addAssignment(qint64 key)
    {
        const Assignment assignment = loadAssignment(m_project, key);
        const QStringList models = listModels(m_project, key);
        std::vector<EssayRow> rows = listEssays(m_project, key, models.value(0));
        m_evidence.prompts << assignment.title;
        m_evidence.modelsByPrompt.push_back(models);
        for (EssayRow& row : rows)
            addEssay(row);
        chooseTraits(assignment.rubric);
        for (const EssayRow& row : rows)
            addFinalScores(row);
        for (const QString& model : models) {
            if (model != models.front())
                rows = listEssays(m_project, key, model);
            for (const EssayRow& row : rows)
                addModelScores(row, model);
        }
        // The teacher's mark may have been made from the raters' own, so theirs come first.
        std::vector<Rating> ratings = listRatings(m_project, key);
        std::ranges::stable_partition(ratings, [](const Rating& rating) {
            return rating.rater != teacherKey || rating.round != 0;
        });
        for (const Rating& rating : ratings)
            addRating(rating);
    }

    Evidence finish()
    {
        for (TraitEvidence& trait : m_evidence.traits)
            makeRoom(trait);
        m_evidence.addRatingOrder();
        for (const auto& [model, count] : m_seenBy) {
            m_evidence.notes
                << Tr::tr(
                       "“%1” learned from %Ln of these essays, which (does|do) not count for it.",
                       nullptr, count)
                       .arg(model);
        }
        return std::move(m_evidence);
    }

private:
    void addEssay(EssayRow& row)
    {
        if (!row.className.isEmpty())
            row.attributes.try_emplace("class", row.className);
        m_essays[row.key] = m_evidence.essays.size();
        m_evidence.essays.push_back({row.key, row.id,
                                     static_cast<std::size_t>(m_evidence.prompts.size() - 1),
                                     std::nullopt, std::move(row.attributes)});
        m_seen.push_back(false);
    }

    void makeRoom(TraitEvidence& trait) const
    {
        trait.scores.resize(m_evidence.essays.size());
        trait.standing.resize(m_evidence.essays.size());
    }

    /// Assignments share a trait where its name and its scale are the same.
    void chooseTraits(const Rubric& rubric)
    {
        std::vector<TraitEvidence>& known = m_evidence.traits;
        m_traits.clear();
        for (const Trait& trait : rubric.traits) {
            auto same = std::ranges::find_if(known, [&](const TraitEvidence& other) {
                return other.scale == trait.scale &&
                       other.name.compare(trait.name, Qt::CaseInsensitive) == 0;
            });
            if (same == known.end())
                same = known.insert(same, {trait.name, trait.scale});
            makeRoom(*same);
            m_traits[trait.name] = same - known.begin();
        }
    }

    TraitEvidence& traitNamed(const QString& name) { return m_evidence.traits[m_traits[name]]; }

    void addFinalScores(const EssayRow& row)
    {
        Marks finals = row.marksOutdated ? Marks() : row.marks;
        finals.insert(row.finals.begin(), row.finals.end());
        for (const auto& [trait, level] : finals)
            traitNamed(trait).scores[m_essays[row.key]].push_back({m_evidence.add({}), level});
        for (const auto& [name, trait] : m_traits.asKeyValueRange()) {
            if (const auto standing = row.standing(name))
                m_evidence.traits[trait].standing[m_essays[row.key]] = standing->level;
        }
    }

    void addModelScores(const EssayRow& row, const QString& model)
    {
        if (row.scores.model.isEmpty())
            return;
        const std::size_t essay = m_essays[row.key];
        const std::size_t source = m_evidence.add({Kind::Model, model});
        m_evidence.essays[essay].words = row.scores.words;
        if (row.seenInTraining) {
            m_seen[essay] = true;
            ++m_seenBy[model];
            return;
        }
        for (const auto& [name, score] : row.scores.traits) {
            TraitEvidence& trait = traitNamed(name);
            trait.scores[essay].push_back({source, score.level});
            trait.provisional |= score.provisional;
        }
    }

    void addRating(const Rating& rating)
    {
        const std::size_t essay = m_essays[rating.essay];
        const ScoreSource& rater = m_raters[rating.rater];
        // A model that read as the second rater may be one that learned from this essay.
        if (rating.adjudicates || (rater.kind == Kind::ModelLabelled && m_seen[essay]))
            return;
        const std::size_t source = m_evidence.add(rater);
        GivenScores& scores = traitNamed(rating.trait).scores[essay];
        // Of one rater's ratings in several rounds, the latest stands.
        std::erase_if(scores, [&](const GivenScore& score) { return score.rater == source; });
        scores.push_back({source, *rating.level, rating.time.toSecsSinceEpoch()});
    }

    Project& m_project;
    Evidence m_evidence;
    QHash<qint64, ScoreSource> m_raters;
    /// Indices into the evidence: of essays by key, and of the present assignment's traits by name.
    QHash<qint64, std::size_t> m_essays;
    QHash<QString, std::size_t> m_traits;
    /// Which essays any model learned from, and how many each model did.
    std::vector<bool> m_seen;
    std::map<QString, int> m_seenBy;
};

} // namespace

Evidence loadEvidence(Project& project, std::span<const qint64> assignments)
{
    Evidence evidence;
    project.read([&] {
        Gatherer gatherer(project);
        for (const qint64 assignment : assignments)
            gatherer.addAssignment(assignment);
        evidence = gatherer.finish();
    });
    return evidence;
}

} // namespace traitmark
