#include "core/scoring/class_scores.h"

#include "core/methods/adaptation.h"
#include "core/methods/common_scale.h"
#include "core/scoring/proposals.h"
#include "core/scoring/ties.h"

#include <numeric>

namespace traitmark {
namespace {

/// The marks of one trait.
struct TraitMarks {
    /// Places among the scored essays.
    std::vector<std::size_t> essays;
    /// On the common scale.
    std::vector<double> positions;

    bool settle() const
    {
        return std::ssize(essays) >= marksToSettle &&
               std::ranges::min(positions) < std::ranges::max(positions);
    }

    /// Whether held-out estimates follow them closely, and more so than chance would.
    bool followedBy(const std::vector<Estimate>& estimates) const
    {
        const double n = essays.size();
        const double mean = std::reduce(positions.begin(), positions.end()) / n;
        double sum = 0, squares = 0, products = 0, markSquares = 0;
        for (std::size_t i = 0; i < essays.size(); ++i) {
            const double estimate = estimates[essays[i]].position;
            sum += estimate;
            squares += estimate * estimate;
            products += estimate * (positions[i] - mean);
            markSquares += (positions[i] - mean) * (positions[i] - mean);
        }
        const double r = products / std::sqrt((squares - sum * sum / n) * markSquares);
        return r >= 0.5 && r * r * (n - 2) >= 2.5 * 2.5 * (1 - r * r);
    }
};

Score scoreOf(const Scale& scale, const Estimate& estimate, bool provisional)
{
    const auto at = [&](double position) {
        return std::clamp(std::round(fromCommon(scale, position) * 1e4) / 1e4, scale.min(),
                          scale.max());
    };
    const double raw = at(estimate.position);
    const double level = scale.nearest(raw);
    return {level, raw, std::min(level, at(estimate.position - estimate.margin)),
            std::max(level, at(estimate.position + estimate.margin)), provisional};
}

/// The essays of a class that get a score, trait by trait.
class ClassScorer {
public:
    ClassScorer(const ModelInfo& model, std::span<const Reading> readings,
                std::span<const Marks> marks)
        : m_model(model), m_readings(readings), m_marks(marks)
    {
        for (std::size_t i = 0; i < readings.size(); ++i) {
            if (!readings[i].withheld()) {
                m_scored.push_back(i);
                m_evidence.push_back({&readings[i], &readings[i].grams});
            }
        }
    }

    TraitFit score(const Trait& trait, std::vector<EssayScores>& essays)
    {
        const std::optional<std::size_t> tie = tieOf(trait, m_model);
        const TraitMarks marks = marksOf(trait);
        const Prior prior = priorOf(tie, marks);
        TraitFit fit{.tie = tie ? m_model.traits[*tie].name : QString(),
                     .scored = prior.kind != Prior::Kind::Unknown,
                     .provisional = !marks.settle(),
                     .marks = static_cast<int>(marks.essays.size())};
        const bool leftToHer = trait.tie && trait.tie->isEmpty();
        if (!fit.scored && (leftToHer || !marks.settle()))
            return fit;

        std::vector<Estimate> estimates;
        if (marks.essays.empty()) {
            for (const double position : prior.positions)
                estimates.push_back({position, m_model.traits[*tie].margin});
        } else {
            estimates = adaptationFor(marks.essays).fit(prior, marks.positions);
        }
        fit.scored = fit.scored || marks.followedBy(estimates);
        if (!fit.scored)
            return fit;

        for (std::size_t i = 0; i < m_scored.size(); ++i)
            essays[m_scored[i]].traits[trait.name] =
                scoreOf(trait.scale, estimates[i], fit.provisional);
        for (const std::size_t place : marks.essays) {
            const double hers = trait.scale.nearest(m_marks[m_scored[place]].at(trait.name));
            fit.sameLevel += essays[m_scored[place]].traits[trait.name].level == hers ? 1 : 0;
        }
        return fit;
    }

private:
    TraitMarks marksOf(const Trait& trait) const
    {
        TraitMarks marks;
        for (std::size_t place = 0; !m_marks.empty() && place < m_scored.size(); ++place) {
            const Marks& given = m_marks[m_scored[place]];
            if (const auto mark = given.find(trait.name); mark != given.end()) {
                marks.essays.push_back(place);
                marks.positions.push_back(toCommon(trait.scale, mark->second));
            }
        }
        return marks;
    }

    Prior priorOf(std::optional<std::size_t> tie, const TraitMarks& marks) const
    {
        const auto lacks = [&](std::size_t i) {
            return std::isnan(positionOf(m_readings[i], m_model, *tie));
        };
        const auto seen = [&](std::size_t place) {
            return m_readings[m_scored[place]].seenInTraining;
        };
        const bool known = tie && std::ranges::none_of(m_scored, lacks);
        const bool memorised =
            2 * std::ranges::count_if(marks.essays, seen) > std::ssize(marks.essays);
        using enum Prior::Kind;
        Prior prior{!known ? Unknown : memorised ? Memorised : Known};
        for (const std::size_t i : m_scored)
            prior.positions.push_back(known ? positionOf(m_readings[i], m_model, *tie)
                                            : qualityOf(m_readings[i]));
        return prior;
    }

    /// Most traits are marked on the same essays as the one before.
    const Adaptation& adaptationFor(const std::vector<std::size_t>& marked)
    {
        if (marked != m_adaptedTo) {
            m_adaptation.emplace(m_evidence, marked);
            m_adaptedTo = marked;
        }
        return *m_adaptation;
    }

    const ModelInfo& m_model;
    std::span<const Reading> m_readings;
    std::span<const Marks> m_marks;
    std::vector<std::size_t> m_scored;
    std::vector<Evidence> m_evidence;
    std::optional<Adaptation> m_adaptation;
    std::vector<std::size_t> m_adaptedTo;
};

} // namespace

ClassScores scoreClass(const ModelInfo& model, const Rubric& rubric,
                       std::span<const Reading> readings, std::span<const Marks> marks)
{
    ClassScores result{.worthMarking = proposeEssays(readings, marks, rubric.traits.size())};
    for (const Reading& reading : readings)
        result.essays.push_back({model.name, model.precision, reading.words, reading.flags});
    ClassScorer scorer(model, readings, marks);
    for (const Trait& trait : rubric.traits)
        result.traits[trait.name] = scorer.score(trait, result.essays);
    return result;
}

} // namespace traitmark
