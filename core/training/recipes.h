#pragma once

#include "core/training/corpus.h"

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

/// What kind of model it makes, in a sentence.
QString recipeSummary(const Recipe& recipe);

/// Whether a model of this recipe scores only the prompts that it learned, and can be given more.
bool takesPrompts(const Recipe& recipe);
/// The recipe for adding prompts to a model. Throws where it takes none.
RecipeChoice chooseAddition(const ModelCard& base);
/// The settings in which an addition may differ from its base.
QStringList additionSettings();

} // namespace traitmark
