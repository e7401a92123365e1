#pragma once

#include <QString>

namespace traitmark {

// The ways of writing the same Arabic words, from the fullest to the barest.

/// Without the strokes that only stretch a word (tatweel). One that stands alone is a dash.
QString unstretched(QStringView text);

/// Normalised and unstretched, without vowel signs, and with ASCII's digits and punctuation.
QString plainArabic(QStringView text);

/// Plain text with no space before a punctuation mark and one after it, however it was typed.
QString evenlySpaced(QString plain);

/// Plain text with one letter for each group that writers mix up: the forms of alif, the seats of
/// hamza, ta marbuta and ha, and alif maqsura and ya.
QString skeletonOf(QString plain);

/// Whether it is a letter that Arabic has, and not only Persian, Urdu or Pashto.
bool isArabicLetter(QChar plain);

} // namespace traitmark
