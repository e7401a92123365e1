#pragma once

#include "core/analysis/agreement.h"
#include "core/analysis/evidence.h"
#include "core/analysis/reliability.h"
#include "core/domain/progress.h"

#include <memory>

namespace traitmark {

/// Which two of Evidence::sources to compare, and the attribute to check fairness by, if any.
struct StudyPlan {
    std::size_t reference = 0;
    std::size_t other = 0;
    QString groupBy;
};

/// The comparison that most users come for; empty where there are not two things to compare.
std::optional<StudyPlan> usualPlan(const Evidence& evidence);

/// The QWK of the two sides, and what to hold it against.
struct QwkRow {
    /// Of the trait or the prompt.
    QString name;
    Figure compared;
    /// Between the first and the second person to rate an essay.
    Figure people;
    Figure wordCount;
    /// Of each of Study::otherModels with the reference, on those of the compared essays that it
    /// has.
    std::vector<Figure> otherModels;
};

struct GroupStudy {
    /// A smaller group gets no figures: they would say little, and could point to a student.
    static constexpr std::size_t fewestShown = 10;

    /// Empty for the essays that have no value.
    QString name;
    Agreement agreement;
    Figure dsm;
    std::array<Summary, 2> summaries;

    QString label() const;
};

struct ComparedEssay {
    /// Within Evidence::essays.
    std::size_t essay = 0;
    Pair scores;
};

struct TraitStudy {
    QString name;
    Scale scale;
    bool provisional = false;
    /// Those that both sides scored, the largest disagreement first.
    std::vector<ComparedEssay> essays;
    std::array<Summary, 2> summaries;
    Agreement agreement;
    Agreement people;
    Agreement degradation;
    TrueScores trueScores;
    Figure alpha;
    QwkRow qwk;
    /// Empty where there is only one.
    std::vector<QwkRow> prompts;
    std::vector<GroupStudy> groups;
    RaterStudy raters;

    /// How many essays lie at each [reference level][other level].
    std::vector<std::vector<int>> confusion() const;
    std::vector<ComparedEssay> essaysAt(std::size_t referenceLevel, std::size_t otherLevel) const;
};

/// Every figure of the Agreement page, the report and `traitmark agreement`.
struct Study {
    std::shared_ptr<const Evidence> evidence;
    StudyPlan plan;
    /// The models that are on neither side, as indices of Evidence::sources.
    std::vector<std::size_t> otherModels;
    /// Those for which there is anything to compare.
    std::vector<TraitStudy> traits;

    const ScoreSource& reference() const { return evidence->sources[plan.reference]; }
    const ScoreSource& other() const { return evidence->sources[plan.other]; }
    /// Whether a model is being held to somebody's ratings.
    bool judgesModel() const;
    /// Whether one side is a rating and the other the final score that it went into.
    bool sidesOverlap() const;
    /// The sources to choose sides from: models first, and raters last, by name.
    std::vector<ScoreSource> sourcesInOrder() const;
    /// What limits the meaning of the figures, in sentences.
    QStringList notes() const;
};

/// Where only one side is a model, it is taken as the other side whatever the plan says.
Study studyAgreement(std::shared_ptr<const Evidence> evidence, StudyPlan plan,
                     const Progress& progress = {});

} // namespace traitmark
