#pragma once

#include "core/training/folds.h"

namespace traitmark {

struct RecipeChoice {
    Recipe recipe;
    /// For the user.
    QString reason;
};

/// The method that suits the ratings at hand.
RecipeChoice chooseRecipe(const std::vector<RatedAssignment>& rated);

/// A recipe that ships, by its name, or one in a JSON file. Throws Error.
Recipe readRecipe(const QString& nameOrPath);
QStringList recipeNames();

/// How a run is followed; see TrainingWatch.
struct TrainingListener {
    Progress progress;
    std::function<void(const TrainingPoint&)> onPoint;
};

/// Trains the preparer's recipe. A run that was cancelled or killed goes on from its checkpoint
/// when the same recipe is trained on the same essays and ratings again.
Model trainModel(const Corpus& corpus, const Preparer& preparer, const Split& split,
                 const TrainingListener& listener);

} // namespace traitmark
