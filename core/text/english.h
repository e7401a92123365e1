#pragma once

#include "core/text/tagger.h"
#include "core/text/usage.h"

#include <QString>

namespace traitmark {

/// What has been learned from the treebank: the file models/english.tagger.
struct English {
    Tagger tagger;
    Usage usage;

    /// The shipped one, read at first use. Throws Error where it is missing or damaged.
    static const English& shipped();
    void save(const QString& path) const;
};

/// Whether American or British English spells a word so. Give a name with its capital.
bool isInDictionary(const std::string& word);

/// Whether it is one of Dale and Chall's 3,000 words that children know, or a regular form of one.
bool isEasyWord(std::string_view word);

/// From -4 for the most negative words to 4, by the VADER lexicon; 0 for most.
double valenceOf(const Token& word);

} // namespace traitmark
