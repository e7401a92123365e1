#pragma once

#include "core/domain/rubric.h"
#include "core/store/essay_row.h"

#include <QStringList>

namespace traitmark {

/// Null where the model has given none.
const Score* modelScore(const EssayRow& row, const Trait& trait);

/// Whether any score that stands for the essay is the model's and provisional.
bool hasProvisional(const EssayRow& row);
bool isProvisional(const EssayRow& row, const QString& trait);

/// The level that stands for a trait, whose it is and how sure; or why there is none.
QString scoreSentence(const EssayRow& row, const Trait& trait);

/// Each reason to read the essay with care, in a sentence.
QStringList cautions(const EssayRow& row);

/// Such as "1 essay" or "1,200 essays". It stands alone, and never in a sentence.
QString essayCount(std::size_t count);

} // namespace traitmark
