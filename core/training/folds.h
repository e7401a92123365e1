#pragma once

#include "core/training/corpus.h"

namespace traitmark {

/// How a corpus is divided.
struct FoldPlan {
    enum class By { Essay, Prompt, Column };

    By by = By::Essay;
    /// For Essay and Prompt.
    int count = 5;
    /// For Column: the attribute that names each essay's fold. An essay with none is never tested.
    QString column;
    /// The names of the only folds that are wanted, or none for all.
    QStringList only;
};

struct Fold {
    QString name;
    Split split;
    Selection test;
};

/// In the order of their names. No text that a fold tests is among those that it learns from.
///
/// `devColumn` is the attribute that is 1 for the dev essays. Without one they are the fold before
/// the tested one for By::Column, and otherwise a fifth, chosen by their text.
std::vector<Fold> makeFolds(const Corpus& corpus, const FoldPlan& plan, const QString& devColumn);

/// Whether any of the essays is of a prompt that the fold does not learn from.
bool meetsNewPrompt(const Corpus& corpus, const Fold& fold, const Selection& essays);

/// All of a corpus, for a model that will be used and not tested.
Split splitForTraining(const Corpus& corpus, const QString& devColumn);

} // namespace traitmark
