#include "core/review/copying.h"

#include "core/text/hash.h"
#include "core/text/prose.h"

#include <QRegularExpression>
#include <QSet>

namespace traitmark {
namespace {

/// Words in a row that are seldom the same by chance.
constexpr std::size_t matchLength = 5;
constexpr std::size_t phraseLength = 4;
/// A copied stretch this long goes wherever it is. A shorter one goes only as a whole sentence,
/// since cutting it out would leave the student with a broken one.
constexpr std::size_t longStretch = 25;

/// A shorter sentence may be said again for effect.
constexpr std::size_t shortestRefrain = 7;

using Hashes = std::vector<std::uint64_t>;

/// Two matches that only touch are two stretches: the student's own "The mood created by the
/// author" is no part of a copy of the prompt that comes before it.
enum Mark : std::uint8_t { Unmarked, Starts, Continues };
/// One for each word.
using Marked = std::vector<Mark>;

void markMatch(Marked& marked, std::size_t start, std::size_t length)
{
    marked[start] = std::max(marked[start], Starts);
    std::fill_n(marked.begin() + start + 1, length - 1, Continues);
}

struct Words {
    explicit Words(std::span<const Token> all)
    {
        for (const Token& token : all) {
            if (token.isWord()) {
                tokens.push_back(&token);
                hashes.push_back(token.hash);
            }
        }
    }

    std::size_t size() const { return hashes.size(); }

    std::vector<const Token*> tokens;
    Hashes hashes;
};

Hashes wordsOf(const QString& text, EssayLanguage language)
{
    return Words(tokensOf(text, language)).hashes;
}

/// The hash of the `length` words from each place that has so many left.
Hashes runsOf(const Hashes& words, std::size_t length)
{
    Hashes runs(words.size() >= length ? words.size() - length + 1 : 0);
    for (std::size_t at = 0; at < runs.size(); ++at) {
        for (std::size_t i = 0; i < length; ++i)
            runs[at] = joined(runs[at], words[at + i]);
    }
    return runs;
}

/// Marks the words that are in a run which `other` has too.
void markShared(const Hashes& words, const Hashes& other, std::size_t length, Marked& marked)
{
    if (other.size() < length)
        return;
    const Hashes theirs = runsOf(other, length);
    const QSet<std::uint64_t> known(theirs.begin(), theirs.end());
    const Hashes runs = runsOf(words, length);
    for (std::size_t at = 0; at < runs.size(); ++at) {
        if (known.contains(runs[at]))
            markMatch(marked, at, length);
    }
}

Marked markRepeated(const Hashes& words, std::size_t length)
{
    Marked marked(words.size());
    QSet<std::uint64_t> seen;
    seen.reserve(std::ssize(words));
    const Hashes runs = runsOf(words, length);
    for (std::size_t at = 0; at < runs.size(); ++at) {
        if (seen.contains(runs[at]))
            markMatch(marked, at, length);
        seen.insert(runs[at]);
    }
    return marked;
}

/// A frame's blanks are "___", "..." or anything in brackets.
Marked markFrames(const Hashes& words, const QString& frames, EssayLanguage language)
{
    static const QRegularExpression blank(R"([\r\n_…]+|\.{2,}|\[.*?\]|\(.*?\)|<.*?>)");
    Marked marked(words.size());
    for (const QString& part : frames.split(blank, Qt::SkipEmptyParts)) {
        if (const Hashes fixed = wordsOf(part, language); fixed.size() >= 2)
            markShared(words, fixed, std::min(fixed.size(), matchLength), marked);
    }
    return marked;
}

/// Calls `action` with the start and end of each stretch of marked words.
template <typename Action>
void forStretches(const Marked& marked, Action action)
{
    for (std::size_t start = 0, end = 1; start < marked.size(); start = end++) {
        if (marked[start] == Unmarked)
            continue;
        while (end < marked.size() && marked[end] == Continues)
            ++end;
        action(start, end);
    }
}

/// Of the `copied` words, those to take out. The `allowed` ones count neither way.
Marked toRemove(const Marked& copied, const Marked& allowed, std::span<const Sentence> sentences,
                std::size_t shortestSentence)
{
    const auto counts = [&](std::size_t start, std::size_t end) {
        std::size_t own = 0;
        std::size_t ownCopied = 0;
        for (std::size_t at = start; at < end; ++at) {
            own += !allowed[at];
            ownCopied += !allowed[at] && copied[at];
        }
        return std::pair(own, ownCopied);
    };
    Marked removed(copied.size());
    forStretches(copied, [&](std::size_t start, std::size_t end) {
        if (counts(start, end).second >= longStretch)
            std::fill_n(removed.begin() + start, end - start, Continues);
    });
    std::size_t start = 0;
    for (const Sentence sentence : sentences) {
        const std::size_t length = std::ranges::count_if(sentence, &Token::isWord);
        const auto [own, ownCopied] = counts(start, start + length);
        if (ownCopied >= shortestSentence && ownCopied * 10 >= own * 9)
            std::fill_n(removed.begin() + start, length, Continues);
        start += length;
    }
    return removed;
}

/// The text less the removed words, and the marks that hang on them.
QString without(const QString& flat, const Words& words, const Marked& removed)
{
    QString kept;
    qsizetype from = 0;
    forStretches(removed, [&](std::size_t start, std::size_t end) {
        const qsizetype before = start > 0 ? words.tokens[start - 1]->span.end() : 0;
        const qsizetype first = words.tokens[start]->span.start;
        const qsizetype space = flat.lastIndexOf(u' ', first);
        const qsizetype cut = start == 0 ? 0 : space >= before ? space : first;
        kept += flat.sliced(from, std::max<qsizetype>(0, cut - from)) + u' ';
        from = flat.size();
        if (end < words.size()) {
            const qsizetype next = words.tokens[end]->span.start;
            const qsizetype gap = flat.lastIndexOf(u' ', next);
            from = gap >= words.tokens[end - 1]->span.end() ? gap : next;
        }
    });
    return (kept + flat.sliced(from)).simplified();
}

/// For each place in `text`, how many characters from there match its start (the Z-algorithm).
std::vector<qsizetype> prefixMatches(const QString& text)
{
    std::vector<qsizetype> matches(text.size());
    for (qsizetype at = 1, start = 0, end = 0; at < text.size(); ++at) {
        qsizetype length = at < end ? std::min(end - at, matches[at - start]) : 0;
        while (at + length < text.size() && text[length] == text[at + length])
            ++length;
        matches[at] = length;
        if (at + length > end) {
            start = at;
            end = at + length;
        }
    }
    return matches;
}

} // namespace

QString withoutSecondCopy(const QString& essayText)
{
    // Works on the letters alone, from the start of the prose, so that it makes no difference
    // how the copies are joined or whether the heading was copied too.
    constexpr qsizetype fewestLetters = 15;
    const std::vector<Span> spans = proseSpans(essayText);
    const qsizetype start = spans.empty() ? essayText.size() : spans.front().start;
    QString letters;
    std::vector<qsizetype> places;
    for (qsizetype at = start; at < essayText.size(); ++at) {
        if (essayText[at].isLetterOrNumber()) {
            letters += essayText[at];
            places.push_back(at);
        }
    }
    const std::vector<qsizetype> matches = prefixMatches(letters);
    for (qsizetype at = fewestLetters; at * 2 <= letters.size() * 4 / 3; ++at) {
        if (at + matches[at] < letters.size())
            continue;
        QString once = essayText.first(places[at]).trimmed();
        for (const QString& opening : {essayText.sliced(start, places[0] - start).trimmed(),
                                       essayText.first(start).trimmed()}) {
            if (once.endsWith(opening))
                once = once.chopped(opening.size()).trimmed();
        }
        return once;
    }
    return essayText;
}

Copying::Copying(const QString& flat, const Passage& passage, const Assignment& assignment)
{
    const std::vector<Sentence>& sentences = passage.sentences;
    const Words words(passage.tokens);
    const Marked framed = markFrames(words.hashes, assignment.frames, passage.language);
    Marked quoted(words.size());
    markShared(words.hashes, wordsOf(assignment.sources, passage.language), matchLength, quoted);
    Marked allowed = framed;
    for (std::size_t at = 0; at < words.size(); ++at)
        allowed[at] = std::max(framed[at], quoted[at]);
    Marked prompted(words.size());
    markShared(words.hashes, wordsOf(assignment.prompt, passage.language), matchLength, prompted);

    const Marked copies = toRemove(prompted, allowed, sentences, matchLength);
    // What the essay shares with a copy of the prompt is no repeat, since that copy goes.
    Hashes own = words.hashes;
    for (std::size_t i = 0; i < own.size(); ++i)
        own[i] = copies[i] ? i : own[i];
    Marked removed = toRemove(markRepeated(own, matchLength), framed, sentences, shortestRefrain);
    bool inQuotation = false;
    std::size_t at = 0;
    for (const Token& token : passage.tokens) {
        inQuotation = inQuotation != token.is("\"");
        if (!token.isWord())
            continue;
        fromPrompt += copies[at] != Unmarked;
        repeated += removed[at] && !copies[at] && !quoted[at];
        removed[at] = std::max(removed[at], copies[at]);
        fromSources += quoted[at] && !removed[at] && !inQuotation;
        ++at;
    }
    credited = without(flat, words, removed);

    const Hashes runs = runsOf(words.hashes, phraseLength);
    for (at = 0; at < runs.size(); ++at) {
        const auto given = [&](std::size_t i) { return allowed[i] || prompted[i]; };
        if (!given(at) && !given(at + phraseLength - 1))
            phrases.push_back(shortened(runs[at]));
    }
    std::ranges::sort(phrases);
    phrases.erase(std::ranges::unique(phrases).begin(), phrases.end());
}

std::vector<Span> repeatedSpans(std::span<const Token> tokens, std::size_t length)
{
    const Words words(tokens);
    std::vector<Span> spans;
    forStretches(markRepeated(words.hashes, length), [&](std::size_t start, std::size_t end) {
        spans.push_back(
            Span::between(words.tokens[start]->span.start, words.tokens[end - 1]->span.end()));
    });
    return spans;
}

} // namespace traitmark
