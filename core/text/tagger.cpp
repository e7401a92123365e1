#include "core/text/tagger.h"

#include "core/text/hash.h"

#include <QDataStream>
#include <cmath>
#include <cstring>
#include <map>
#include <numeric>
#include <random>
#include <unordered_map>

namespace traitmark {
namespace {

/// The tags, padded to whole vector registers.
constexpr std::size_t rowSize = 48;
static_assert(tagNames.size() <= rowSize);

using Scores = std::array<int, rowSize>;
using Clues = std::array<quint32, 19>;

std::uint64_t suffixOf(const Token& token, std::size_t length)
{
    const std::string_view text = token.text;
    return hashOf(text.substr(text.size() - std::min(length, text.size())));
}

/// What the tagger sees of a token: its spelling, its neighbours, and the two tags before it.
Clues cluesAt(Sentence sentence, std::size_t at)
{
    static const Token edge;
    const auto near = [&](int offset) -> const Token& {
        return at + offset < sentence.size() ? sentence[at + offset] : edge;
    };
    const Token& token = sentence[at];
    const auto tag1 = static_cast<std::uint64_t>(near(-1).tag);
    const auto tag2 = static_cast<std::uint64_t>(near(-2).tag);
    const auto shape = static_cast<std::uint64_t>(token.letterCase) * 4 + (at == 0) * 2 +
                       (token.kind == Token::Kind::Number);
    const std::uint64_t clues[] = {shape,
                                   token.hash,
                                   suffixOf(token, 1),
                                   suffixOf(token, 2),
                                   suffixOf(token, 3),
                                   suffixOf(token, 4),
                                   hashOf(std::string_view(token.text).substr(0, 3)),
                                   tag1,
                                   joined(tag1, tag2),
                                   joined(tag1, token.hash),
                                   joined(tag1, suffixOf(token, 2)),
                                   near(-1).hash,
                                   near(-2).hash,
                                   near(1).hash,
                                   near(2).hash,
                                   suffixOf(near(-1), 3),
                                   suffixOf(near(1), 2),
                                   joined(token.hash, near(1).hash),
                                   joined(shape, static_cast<int>(near(1).letterCase))};
    Clues keys{};
    for (std::size_t kind = 0; kind < keys.size(); ++kind)
        keys[kind] = shortened(joined(kind, clues[kind]));
    return keys;
}

void choose(const Scores& scores, Token& token)
{
    std::size_t best = 0;
    int second = std::numeric_limits<int>::min() / 2;
    for (std::size_t tag = 1; tag < tagNames.size(); ++tag) {
        second = std::max(second, std::min(scores[tag], scores[best]));
        if (scores[tag] > scores[best])
            best = tag;
    }
    token.tag = static_cast<Tag>(best);
    token.margin = scores[best] - second;
}

/// The weights while they are learned, and what is needed to average them over all steps.
struct Perceptron {
    struct Row {
        Scores weights{};
        std::array<std::int64_t, rowSize> timedChanges{};
        int updates = 0;
    };
    std::unordered_map<quint32, Row> rows;
    std::int64_t step = 0;

    void learn(const std::vector<Token>& truth)
    {
        std::vector<Token> guess = truth;
        for (std::size_t at = 0; at < guess.size(); ++at, ++step) {
            const Clues clues = cluesAt(guess, at);
            const auto right = static_cast<std::size_t>(truth[at].tag);
            Scores scores{};
            for (const quint32 clue : clues) {
                if (const auto row = rows.find(clue); row != rows.end())
                    std::ranges::transform(scores, row->second.weights, scores.begin(),
                                           std::plus());
            }
            // The right tag must win by a margin, which spreads the weight over more clues.
            scores[right] -= static_cast<int>(clues.size());
            choose(scores, guess[at]);
            if (const auto wrong = static_cast<std::size_t>(guess[at].tag); wrong != right)
                update(clues, right, wrong);
            scores[right] += static_cast<int>(clues.size());
            choose(scores, guess[at]);
        }
    }

    void update(const Clues& clues, std::size_t right, std::size_t wrong)
    {
        for (const quint32 clue : clues) {
            Row& row = rows[clue];
            ++row.weights[right];
            --row.weights[wrong];
            row.timedChanges[right] += step;
            row.timedChanges[wrong] -= step;
            ++row.updates;
        }
    }
};

} // namespace

Tagger Tagger::train(const std::vector<std::vector<Token>>& sentences)
{
    constexpr int epochs = 8;
    constexpr int fewestUpdates = 5;
    constexpr double unitsPerUpdate = 2;

    Perceptron perceptron;
    std::vector<std::size_t> order(sentences.size());
    std::ranges::iota(order, 0);
    std::mt19937 random(1);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        for (std::size_t left = order.size(); left > 0; --left) {
            std::swap(order[left - 1], order[random() % left]);
            perceptron.learn(sentences[order[left - 1]]);
        }
    }

    Tagger tagger;
    for (const auto& [clue, row] : std::map(perceptron.rows.begin(), perceptron.rows.end())) {
        if (row.updates < fewestUpdates)
            continue;
        tagger.m_rows[clue] = tagger.m_weights.size();
        for (std::size_t tag = 0; tag < rowSize; ++tag) {
            const double mean = row.weights[tag] - 1.0 * row.timedChanges[tag] / perceptron.step;
            tagger.m_weights += static_cast<char>(static_cast<std::int8_t>(
                std::clamp(std::lround(mean * unitsPerUpdate), -127L, 127L)));
        }
    }
    return tagger;
}

Tagger Tagger::read(QDataStream& stream)
{
    Tagger tagger;
    QList<quint32> clues;
    stream >> clues >> tagger.m_weights;
    if (tagger.m_weights.size() != clues.size() * qsizetype{rowSize})
        stream.setStatus(QDataStream::ReadCorruptData);
    tagger.m_rows.reserve(clues.size());
    for (qsizetype row = 0; row < clues.size(); ++row)
        tagger.m_rows.insert(clues[row], row * qsizetype{rowSize});
    return tagger;
}

void Tagger::write(QDataStream& stream) const
{
    QList<quint32> clues = m_rows.keys();
    std::ranges::sort(clues, {}, [&](quint32 clue) { return m_rows[clue]; });
    stream << clues << m_weights;
}

void Tagger::tag(std::span<Token> sentence) const
{
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        Scores scores{};
        for (const quint32 clue : cluesAt(sentence, at)) {
            const auto row = m_rows.constFind(clue);
            if (row == m_rows.constEnd())
                continue;
            std::array<std::int8_t, rowSize> weights;
            std::memcpy(weights.data(), m_weights.constData() + *row, rowSize);
            for (std::size_t tag = 0; tag < rowSize; ++tag)
                scores[tag] += weights[tag];
        }
        choose(scores, sentence[at]);
    }
}

} // namespace traitmark
