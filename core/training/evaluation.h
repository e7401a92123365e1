#pragma once

#include "core/methods/measure.h"
#include "core/training/folds.h"

namespace traitmark {

struct EvaluationPlan {
    /// Judge the dev essays, as choosing a recipe must, and leave the test essays unseen.
    bool onDev = false;
    /// One QWK for all of a fold's essays on the same scale, and not one for each prompt.
    bool pooled = false;
    /// Adapt the model to all the ratings of each prompt that it learned from.
    bool adapt = false;
    /// Or to this many marks, on the essays that it proposes in a class drawn from those to be
    /// judged; it is then judged on as many others, over several such draws.
    int marks = 0;
    int classSize = 200;
    int draws = 10;
};

/// A judgement, and whether the score's interval held the human rating.
struct Verdict : Judgement {
    bool covered = false;
    /// The model's level minus the human one, in steps of the scale.
    double error = 0;
    /// Which draw of marks it comes from.
    int draw = 0;
};

struct FoldResult {
    QString name;
    std::vector<Verdict> verdicts;
};

/// Scores a fold's essays as the product would, with a model that was trained on its split.
FoldResult judge(const Corpus& corpus, const Fold& fold, const Model& model,
                 const EvaluationPlan& plan);

} // namespace traitmark
