#pragma once

#include "core/text/essay_language.h"
#include "core/text/span.h"

#include <QString>
#include <vector>

namespace traitmark {

/// Model files record these, and are refused by a program that has others. The first rises with any
/// change to prose() or flatten(), the second with any to the features or the word grams.
inline constexpr int textVersion = 1;
inline constexpr int featureVersion = 1;

/// An Essay::text as it is scored, with a blank line between paragraphs: normalised, and without
/// the student's heading, title, signature and list of works cited.
QString prose(const QString& essayText);

/// The parts of an Essay::text that prose() keeps, in order.
std::vector<Span> proseSpans(const QString& essayText);

/// One line of text with no ligatures or invisible characters, single spaces, and one style of
/// quotation mark, dash and ellipsis.
QString normalised(QStringView text);

/// What models see. Each run of white space is one space, or nothing after a word's hyphen, so
/// that neither wrapping nor paragraphs can move a score. Arabic is also made plain and evenly
/// spaced.
QString flatten(const QString& prose, EssayLanguage language = EssayLanguage::English);

} // namespace traitmark
