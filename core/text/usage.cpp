#include "core/text/usage.h"

#include "core/text/hash.h"

#include <QDataStream>
#include <cmath>

namespace traitmark {
namespace {

constexpr qsizetype pairBits = 1 << 21;
/// Words this frequent stand for themselves in a skeleton.
constexpr int skeletonFrequency = 150;

qsizetype pairBit(const Token& first, const Token& second)
{
    return static_cast<qsizetype>(joined(first.hash, second.hash) % pairBits);
}

/// The keys of the last one, two and three symbols, as a sentence is read.
struct Runs {
    explicit Runs(Usage::View of) : view(of)
    {
        push(hashOf("^"));
        push(hashOf("^"));
    }

    void push(const Token& token)
    {
        const bool itself = view == Usage::View::Skeleton && token.frequency >= skeletonFrequency;
        push(itself ? token.hash : static_cast<std::uint64_t>(token.tag));
    }

    void push(std::uint64_t symbol)
    {
        keys = {joined(static_cast<int>(view), symbol), joined(keys[0], symbol),
                joined(keys[1], symbol)};
    }

    Usage::View view;
    std::array<std::uint64_t, 3> keys{};
};

template <typename Value>
QList<quint32> sortedKeys(const QHash<quint32, Value>& table)
{
    QList<quint32> keys = table.keys();
    std::ranges::sort(keys);
    return keys;
}

} // namespace

bool isBareNoun(Sentence sentence, std::size_t at)
{
    if (at + 1 < sentence.size() && sentence[at + 1].isAny(nouns | tagSet(Tag::Hyphen, Tag::CD)))
        return false;
    while (at > 0 && sentence[at - 1].isAny(adjectives | adverbs | nouns))
        --at;
    return at == 0 || sentence[at - 1].isAny(finiteVerbs | tagSet(Tag::VB, Tag::IN));
}

void Usage::countWords(const std::vector<std::vector<Token>>& sentences)
{
    struct NounUses {
        int all = 0;
        int bare = 0;
    };
    QHash<quint32, NounUses> nounUses;
    for (const std::vector<Token>& sentence : sentences) {
        for (std::size_t at = 0; at < sentence.size(); ++at, ++m_tokens) {
            const quint32 key = shortened(sentence[at].hash);
            ++m_words[key].frequency;
            m_words[key].tags |= tagSet(sentence[at].tag);
            if (sentence[at].is(Tag::NN)) {
                ++nounUses[key].all;
                nounUses[key].bare += isBareNoun(sentence, at);
            }
        }
    }
    for (const auto& [key, uses] : nounUses.asKeyValueRange())
        m_words[key].takesArticle = uses.all >= 12 && uses.bare * 12 <= uses.all;
}

Usage Usage::count(std::vector<std::vector<Token>> sentences)
{
    Usage usage;
    usage.countWords(sentences);
    usage.m_pairs.resize(pairBits);
    for (std::vector<Token>& sentence : sentences) {
        for (std::size_t at = 0; at < sentence.size(); ++at) {
            usage.lookUp(sentence[at]);
            if (at > 0)
                usage.m_pairs.setBit(pairBit(sentence[at - 1], sentence[at]));
        }
        for (const View view : {View::Tags, View::Skeleton}) {
            Runs runs(view);
            ++usage.m_runs[shortened(runs.keys[0])];
            ++usage.m_runs[shortened(runs.keys[1])];
            for (const Token& token : sentence) {
                runs.push(token);
                for (const std::uint64_t key : runs.keys)
                    ++usage.m_runs[shortened(key)];
            }
        }
    }
    usage.m_runs.removeIf([](const auto& run) { return run.value() < 2; });
    return usage;
}

Usage Usage::read(QDataStream& stream)
{
    Usage usage;
    QList<quint32> words;
    QList<quint32> runs;
    stream >> usage.m_tokens >> usage.m_pairs >> words >> runs;
    usage.m_words.reserve(words.size());
    for (const quint32 key : words) {
        Word& word = usage.m_words[key];
        stream >> word.frequency >> word.tags >> word.takesArticle;
    }
    usage.m_runs.reserve(runs.size());
    for (const quint32 key : runs)
        stream >> usage.m_runs[key];
    if (usage.m_pairs.size() != pairBits)
        stream.setStatus(QDataStream::ReadCorruptData);
    return usage;
}

void Usage::write(QDataStream& stream) const
{
    const QList<quint32> words = sortedKeys(m_words);
    const QList<quint32> runs = sortedKeys(m_runs);
    stream << m_tokens << m_pairs << words << runs;
    for (const quint32 key : words)
        stream << m_words[key].frequency << m_words[key].tags << m_words[key].takesArticle;
    for (const quint32 key : runs)
        stream << m_runs[key];
}

void Usage::lookUp(Token& token) const
{
    const Word word = m_words.value(shortened(token.hash));
    token.frequency = word.frequency;
    token.knownAs = word.tags;
    token.takesArticle = word.takesArticle;
}

bool Usage::hasPair(const Token& first, const Token& second) const
{
    return first.frequency > 0 && second.frequency > 0 && m_pairs.testBit(pairBit(first, second));
}

double Usage::pairsByChance(const Token& first, const Token& second) const
{
    return 1.0 * first.frequency * second.frequency / m_tokens;
}

std::vector<Usage::Odds> Usage::odds(Sentence sentence, View view) const
{
    // Each order of run is smoothed towards the next shorter, as if by this many observations.
    constexpr double smoothing = 15;
    const auto countsOf = [&](const Runs& runs) {
        std::array<double, 3> counts{};
        for (std::size_t order = 0; order < counts.size(); ++order)
            counts[order] = m_runs.value(shortened(runs.keys[order]));
        return counts;
    };
    std::vector<Odds> odds;
    odds.reserve(sentence.size());
    Runs runs(view);
    auto before = countsOf(runs);
    for (const Token& token : sentence) {
        runs.push(token);
        const auto counts = countsOf(runs);
        const double alone = (counts[0] + 1) / m_tokens;
        const double second = (counts[1] + smoothing * alone) / (before[0] + smoothing);
        const double third = (counts[2] + smoothing * second) / (before[1] + smoothing);
        odds.push_back({std::log(third), std::log(alone)});
        before = counts;
    }
    return odds;
}

} // namespace traitmark
