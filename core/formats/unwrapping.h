#pragma once

#include <QStringList>
#include <vector>

namespace traitmark {

/// Plain text with a blank line between paragraphs and single spaces. Each line is a paragraph,
/// unless the text was hard-wrapped and the line was broken for want of room.
QString unwrapped(const QString& text);

/// Joins the lines of each paragraph, mending words that were hyphenated at a line's end.
QString joinedLines(const std::vector<QStringList>& paragraphs);

/// Whether a line ends as a sentence does.
bool endsSentence(QStringView line);

} // namespace traitmark
