#pragma once

#include "core/text/essay_language.h"

#include <QStringList>
#include <cstdint>
#include <vector>

namespace traitmark {

// These take flatten(prose(text)), and may be called from any thread.

/// One finite number for each of featureNames(). docs/features.md and arabic.md describe them.
std::vector<float> featuresOf(const QString& flat, EssayLanguage language = EssayLanguage::English);
const QStringList& featureNames(EssayLanguage language = EssayLanguage::English);

/// Hashes of the distinct words and pairs of neighbouring words, in lower case; sorted, and the
/// same on every machine.
std::vector<std::uint32_t> wordGrams(const QString& flat);

int wordCount(const QString& flat);

} // namespace traitmark
