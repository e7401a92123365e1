#pragma once

#include "core/scoring/class_scores.h"
#include "core/scoring/scorer.h"
#include "core/store/project_thread.h"
#include "core/store/scores.h"

namespace traitmark {

/// What a model made of an assignment's essays, kept so that new marks or a new rubric need no
/// essay to be read again. It goes stale with a change of essays, prompt or carried standards.
struct ClassReadings {
    qint64 assignment = 0;
    ModelInfo model;
    /// The assignment's own essays and then, from `ownCount` on, the marked essays of the
    /// assignments whose standard it carries. The three lists run in step.
    std::vector<qint64> essays;
    std::vector<QByteArray> digests;
    std::vector<Reading> readings;
    std::size_t ownCount = 0;
};

/// Scorer::openFor() the essays that readClass() would read. Call it again when they change.
std::shared_ptr<const Scorer> openScorer(ProjectThread& store, qint64 assignment,
                                         const QStringList& models, const Progress& progress = {},
                                         const Scorer* loaded = nullptr);

/// Scorer::read(), with flags calling a classmate by name or else by the essay's id.
std::vector<Reading> readWith(const Scorer& scorer, std::span<const Essay> essays,
                              const Assignment& assignment, const Progress& progress,
                              const Scorer::Listener& listener = {});

/// An essay's scores, with the fingerprint of the model that gave them.
struct ModelScores : ScoredEssay {
    QString fingerprint;
};

/// storeScores(), under the names that keep different models apart in this project.
void keepScores(ProjectThread& store, qint64 assignment, const Rubric& rubric,
                std::vector<ModelScores> essays);

/// Called from a worker thread, one call at a time, with an essay's provisional scores.
using ScoreListener = std::function<void(const ModelScores&)>;

/// Reads every essay of an assignment, and stores nothing: fitScores() comes next.
ClassReadings readClass(ProjectThread& store, qint64 assignment, const Scorer& scorer,
                        const Progress& progress = {}, const ScoreListener& listener = {});

struct ClassFit {
    /// By trait name.
    std::map<QString, TraitFit> traits;
    /// Keys of the essays most worth marking, best first.
    std::vector<qint64> worthMarking;
};

/// Scores the class by the project's present rubric and marks, and stores the scores.
ClassFit fitScores(ProjectThread& store, const ClassReadings& readings);
/// The same fit, with nothing stored.
ClassFit describeFit(ProjectThread& store, const ClassReadings& readings);

/// Those of `marks` whose trait `rubric` has too, on the same scale as in `givenOn`.
Marks marksOn(const Rubric& rubric, const Marks& marks, const Rubric& givenOn);

} // namespace traitmark
