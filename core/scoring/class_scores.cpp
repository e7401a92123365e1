#include "core/scoring/class_scores.h"

#include "core/domain/error.h"
#include "core/domain/in_english.h"
#include "core/methods/adaptation.h"
#include "core/methods/common_scale.h"
#include "core/scoring/proposals.h"
#include "core/scoring/ties.h"
#include "core/scoring/untrained.h"

#include <array>
#include <numeric>

namespace traitmark {
namespace {

/// How closely held-out estimates must follow the marks: their correlation, and its t statistic.
struct Proof {
    double correlation;
    double statistic;
};

/// For a trait that may have nothing to do with the words, such as handwriting.
constexpr Proof strongProof{0.5, 2.5};
/// For a quality of writing, where only the model is untried.
constexpr Proof fairProof{0.3, 1.65};

/// On the common scale, what an interval allows for raters whose standard the model has never met.
/// Chosen on the dev essays of ASAP's prompts, each left out in turn.
constexpr double unknownStandard = 0.22;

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
    bool followedBy(const std::vector<Estimate>& estimates, Proof proof) const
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
        return r >= proof.correlation &&
               r * r * (n - 2) >= std::pow(proof.statistic, 2) * (1 - r * r);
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

Flag needsMarks(const TraitFit& fit)
{
    const InEnglish stored;
    QString reason =
        Tr::tr("Arabic is scored from your own marks, and Traitmark does not yet match "
               "the %1 that you gave. Mark a few more Arabic essays.")
            .arg(fit.marks);
    if (fit.marks < marksToSettle) {
        reason = Tr::tr("Arabic is scored from your own marks. You have marked %1 of the %2 Arabic "
                        "essays, weak and strong, that it takes to start.")
                     .arg(fit.marks)
                     .arg(marksToSettle);
    } else if (fit.provisional) {
        reason = Tr::tr("Arabic is scored from your own marks, which are all alike so far. Mark a "
                        "weaker and a stronger Arabic essay.");
    }
    return {"needs_marks", reason, true};
}

/// The essays of a class that one model read and that can get a score, trait by trait.
class ClassScorer {
public:
    ClassScorer(const ModelInfo& model, std::span<const Reading> readings,
                std::span<const Marks> marks, std::vector<std::size_t> scored)
        : m_model(model), m_readings(readings), m_marks(marks), m_scored(std::move(scored))
    {
    }

    std::map<QString, TraitFit> score(const Rubric& rubric, std::vector<EssayScores>& essays)
    {
        std::map<QString, TraitFit> fits;
        const TraitFit* nearest = nullptr;
        for (const Trait& trait : rubric.traits) {
            const TraitFit& fit = fits[trait.name] = score(trait, essays);
            if (fit.awaitsMarks() && (!nearest || fit.marks > nearest->marks))
                nearest = &fit;
        }
        for (const std::size_t i : m_scored) {
            const bool marked = !m_marks.empty() && m_marks[i].size() >= rubric.traits.size();
            if (nearest && essays[i].traits.empty() && !marked)
                essays[i].flags.push_back(needsMarks(*nearest));
        }
        return fits;
    }

private:
    TraitFit score(const Trait& trait, std::vector<EssayScores>& essays)
    {
        const std::optional<std::size_t> tie = tieOf(trait, m_model);
        const TraitMarks marks = marksOf(trait);
        const Prior prior = priorOf(tie, marks);
        const bool known = prior.kind != Prior::Kind::Unknown;
        TraitFit fit{.tie = tie ? m_model.traits[*tie].name : QString(),
                     .scored = m_model.trained && known,
                     .provisional = !marks.settle(),
                     .marks = static_cast<int>(marks.essays.size())};
        const bool leftToHer = trait.tie && trait.tie->isEmpty();
        fit.fromMarksAlone = !m_model.trained && !leftToHer;
        if (!fit.scored && (leftToHer || !marks.settle()))
            return fit;

        const std::vector<Estimate> estimates = estimatesOf(trait, tie, prior, marks);
        fit.scored = fit.scored || marks.followedBy(estimates, known ? fairProof : strongProof);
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

    /// There must be a tie or a mark.
    std::vector<Estimate> estimatesOf(const Trait& trait, std::optional<std::size_t> tie,
                                      const Prior& prior, const TraitMarks& marks)
    {
        std::vector<Estimate> estimates;
        if (marks.essays.empty()) {
            const KnownTrait& learned = m_model.traits[*tie];
            for (std::size_t place = 0; const double position : prior.positions) {
                const bool familiar =
                    m_readings[m_scored[place++]].promptIsKnown || learned.scale == trait.scale;
                estimates.push_back(
                    {position, std::hypot(learned.margin, familiar ? 0 : unknownStandard)});
            }
            return estimates;
        }
        estimates = adaptationFor(marks.essays).fit(prior, marks.positions);
        // The model's errors on essays that it learned from are too small to go by.
        if (prior.kind == Prior::Kind::Memorised) {
            for (Estimate& estimate : estimates)
                estimate.margin = std::max(estimate.margin, m_model.traits[*tie].margin);
        }
        return estimates;
    }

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
        if (marked == m_adaptedTo)
            return *m_adaptation;
        std::vector<EssayTraces> traces;
        traces.reserve(m_scored.size());
        for (const std::size_t i : m_scored)
            traces.push_back({&m_readings[i], &m_readings[i].grams});
        const std::vector<Prediction> standardised =
            m_model.trained ? std::vector<Prediction>() : standardisedBy(traces, marked);
        for (std::size_t i = 0; i < standardised.size(); ++i)
            traces[i].prediction = &standardised[i];
        m_adaptation.emplace(traces, marked);
        m_adaptedTo = marked;
        return *m_adaptation;
    }

    const ModelInfo& m_model;
    std::span<const Reading> m_readings;
    std::span<const Marks> m_marks;
    std::vector<std::size_t> m_scored;
    std::optional<Adaptation> m_adaptation;
    std::vector<std::size_t> m_adaptedTo;
};

} // namespace

ClassScores scoreClass(const ModelInfo& model, const Rubric& rubric,
                       std::span<const Reading> readings, std::span<const Marks> marks)
{
    ClassScores result;
    // The essays that can get a score: those of the class's own model, and then of the other.
    std::array<std::vector<std::size_t>, 2> shares;
    for (std::size_t i = 0; i < readings.size(); ++i) {
        const Reading& reading = readings[i];
        const ModelInfo& own = reading.otherModel ? *reading.otherModel : model;
        result.essays.push_back({own.name, own.precision, reading.words, reading.flags});
        if (!reading.withheld())
            shares[reading.otherModel != nullptr].push_back(i);
    }
    result.worthMarking = proposeEssays(readings, marks, rubric.traits.size(), shares);
    result.traits = ClassScorer(model, readings, marks, shares[0]).score(rubric, result.essays);
    if (shares[1].empty())
        return result;
    ClassScorer other(*readings[shares[1].front()].otherModel, readings, marks, shares[1]);
    for (const auto& [trait, fit] : other.score(rubric, result.essays)) {
        if (TraitFit& both = result.traits[trait]; both.scored && fit.scored) {
            both.marks += fit.marks;
            both.sameLevel += fit.sameLevel;
        }
    }
    return result;
}

} // namespace traitmark
