#pragma once

#include "core/methods/adaptation.h"
#include "core/scoring/preparer.h"

namespace traitmark {

// No Arabic model ships. Two stand in for one: they only measure an essay, and adaptation makes a
// scorer of the user's marks. docs/arabic.md has the method.

inline const QString arabicModel = QStringLiteral("arabic");
/// The same without a backbone.
inline const QString offlineArabicModel = QStringLiteral("arabic-lite");

/// The card of one of those two; none for any other name.
std::optional<ModelCard> untrainedCard(const QString& name);

/// What predict() does with a trained model. The positions are a rule of thumb, and the encoding
/// and features are not standardised.
void sketch(PreparedEssay& essay);

/// The encodings and features of essays that were sketched, standardised by those of the `marked`
/// ones alone, so that no other classmate can move a score.
std::vector<Prediction> standardisedBy(std::span<const EssayTraces> essays,
                                       std::span<const std::size_t> marked);

} // namespace traitmark
