#include "core/review/topic.h"

#include "core/text/hash.h"
#include "core/text/measures.h"

#include <QSet>
#include <cmath>
#include <numeric>

namespace traitmark {
namespace {

constexpr std::size_t largestSample = 120;
/// The prompt speaks for this many classmates.
constexpr int promptVoices = 2;
/// The share of a word that students hardly use.
constexpr double rareShare = 1.5e-5;

QSet<quint32> distinct(const std::vector<std::uint32_t>& words)
{
    return {words.begin(), words.end()};
}

/// Chosen by their words, so that the order of a large class makes no difference.
std::vector<std::size_t> sampleOf(std::span<const Screening> essays)
{
    std::vector<std::pair<std::uint64_t, std::size_t>> drawn;
    for (std::size_t essay = 0; essay < essays.size(); ++essay) {
        const auto& words = essays[essay].topicWords;
        if (!words.empty())
            drawn.emplace_back(std::ranges::fold_left(words, 0ULL, joined), essay);
    }
    std::ranges::sort(drawn);
    std::vector<std::size_t> sample;
    for (std::size_t i = 0; i < std::min(drawn.size(), largestSample); ++i)
        sample.push_back(drawn[i].second);
    std::ranges::sort(sample);
    return sample;
}

/// One of an essay's different words.
struct Word {
    /// The log-odds that a word like it comes from this class and not from any.
    double likeness = 0;
    /// High only for the few words that nearly all the classmates use.
    double keyness = 0;
    double rarity = 0;

    Word(double users, double voices, double uses, double usual)
        : likeness(std::log(0.5 + 0.5 * users / uses / (usual + rareShare))),
          keyness(std::pow(users / voices, 2) * std::max(0.0, likeness)),
          rarity(std::log1p(1 / (150 * (usual + rareShare))))
    {
    }
};

/// How well some of an essay's words fit the class.
struct Fit {
    double likeness = 0;
    double density = 0;
    double keyness = 0;
    double length = 0;

    Fit(const std::vector<Word>& words, const std::vector<double>& counts)
    {
        double weight = 0;
        for (std::size_t i = 0; i < words.size(); ++i) {
            weight += std::sqrt(counts[i]);
            likeness += std::sqrt(counts[i]) * words[i].likeness;
            density += counts[i] * words[i].keyness;
            keyness += counts[i] > 0 ? words[i].keyness : 0;
            length += counts[i];
        }
        likeness = ratio(likeness, weight);
        density = ratio(density, length);
    }
};

/// The cosine between two parts of an essay, with rare words weighing most.
double cohesionOf(const std::vector<Word>& words, const std::vector<double>& first,
                  const std::vector<double>& second)
{
    double product = 0;
    double firstSquares = 0;
    double secondSquares = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const double weight = words[i].rarity * words[i].rarity;
        product += weight * std::sqrt(first[i] * second[i]);
        firstSquares += weight * first[i];
        secondSquares += weight * second[i];
    }
    return ratio(product, std::sqrt(firstSquares * secondSquares));
}

} // namespace

std::uint32_t familyOf(const Token& word)
{
    constexpr std::size_t familyLetters = 5;
    return shortened(word.stem != 0 ? word.stem : hashOf(stemText(word).substr(0, familyLetters)));
}

std::vector<std::uint32_t> topicWordsOf(const Passage& passage)
{
    std::vector<std::uint32_t> words;
    for (const Token& token : passage.tokens) {
        if (token.text.size() > 2 && isContentWord(token))
            words.push_back(familyOf(token));
    }
    return words;
}

struct ClassTopic::Profile {
    std::vector<Word> words;
    std::vector<double> counts;
    /// The essay, as indices into those.
    std::vector<std::size_t> order;

    /// How often each word comes among the first `length` of the essay, and among the last.
    std::array<std::vector<double>, 2> ends(std::size_t length) const
    {
        std::array ends{std::vector<double>(words.size()), std::vector<double>(words.size())};
        for (std::size_t i = 0; i < std::min(length, order.size()); ++i) {
            ++ends[0][order[i]];
            ++ends[1][order[order.size() - 1 - i]];
        }
        return ends;
    }

    /// How far a part has a topic of its own, of rare words that it repeats and the class does not
    /// use: by all such words, and by those that the rest of the essay lacks.
    std::array<double, 2> ownTopic(const std::vector<double>& part) const
    {
        double all = 0, apart = 0, length = 0;
        for (std::size_t i = 0; i < words.size(); ++i) {
            const double weight = std::max(0.0, part[i] - 1) * words[i].rarity *
                                  std::max(0.0, 0.5 - words[i].likeness);
            all += weight;
            apart += part[i] == counts[i] ? weight : 0;
            length += part[i];
        }
        return {std::sqrt(ratio(all, length)), std::sqrt(ratio(apart, length))};
    }
};

ClassTopic::ClassTopic(std::span<const Screening> essays, const Assignment& assignment,
                       UsualWords usual)
    : m_essays(essays), m_usual(std::move(usual)), m_sample(sampleOf(essays))
{
    if (m_sample.size() < smallestClass)
        return;
    const auto hear = [&](const std::vector<std::uint32_t>& words, int voices) {
        m_voices += words.empty() ? 0 : voices;
        for (const quint32 word : distinct(words)) {
            m_users[word] += voices;
            m_uses += voices;
        }
    };
    for (const std::size_t essay : m_sample)
        hear(essays[essay].topicWords, 1);
    hear(topicWordsOf(Passage(assignment.title + ". " + assignment.prompt)), promptVoices);
    for (const auto& [word, users] : m_users.asKeyValueRange())
        m_keyness += Word(users - 1, m_voices - 1, m_uses, m_usual.value(word)).keyness;

    std::vector<Fit> fits;
    for (const std::size_t essay : m_sample) {
        const Profile profile = profileOf(essay);
        fits.emplace_back(profile.words, profile.counts);
    }
    const auto median = [&](double Fit::* part) {
        std::ranges::sort(fits, {}, part);
        return fits[fits.size() / 2].*part;
    };
    m_likeness = median(&Fit::likeness);
    m_density = median(&Fit::density);
    m_coverage = ratio(median(&Fit::keyness), m_keyness);
    m_length = median(&Fit::length);
}

bool ClassTopic::isClear() const
{
    constexpr double leastDensity = 0.025;
    return m_density >= leastDensity;
}

ClassTopic::Profile ClassTopic::profileOf(std::size_t essay) const
{
    const int own = std::ranges::binary_search(m_sample, essay);
    Profile profile;
    QHash<quint32, std::size_t> indices;
    for (const quint32 word : m_essays[essay].topicWords) {
        if (!indices.contains(word)) {
            indices[word] = profile.words.size();
            profile.words.emplace_back(m_users.value(word) - own, m_voices - own, m_uses,
                                       m_usual.value(word));
            profile.counts.push_back(0);
        }
        profile.order.push_back(indices[word]);
        ++profile.counts[profile.order.back()];
    }
    return profile;
}

ClassTopic::Evidence ClassTopic::evidence(std::size_t essay,
                                          std::pair<double, double>& stretch) const
{
    constexpr std::size_t steps = 12;
    constexpr std::size_t shortestStretch = 15;
    const Profile profile = profileOf(essay);
    const auto& [words, counts, order] = profile;
    const auto density = [&](const Fit& fit) { return std::log(fit.density / m_density + 0.04); };
    const Fit whole(words, counts);
    const auto ends = profile.ends(shortestStretch);
    const Fit opening(words, ends[0]);
    const Fit close(words, ends[1]);
    const auto quarters = profile.ends(order.size() / 4);
    Evidence evidence{1,
                      whole.likeness - m_likeness,
                      density(whole),
                      std::log((whole.keyness / m_keyness + 0.02) / m_coverage),
                      std::log((whole.length + 1) / m_length),
                      std::log(whole.length + 1),
                      m_likeness,
                      std::log(m_density),
                      std::log(m_voices),
                      profile.ownTopic(counts)[0],
                      density(opening),
                      opening.likeness - m_likeness,
                      density(close),
                      close.likeness - m_likeness,
                      cohesionOf(words, quarters[0], quarters[1])};
    stretch = {0, 1};

    // Try each stretch of a sixth to two thirds of the essay against the class and the rest.
    double furthest = -std::numeric_limits<double>::infinity();
    for (std::size_t from = 1; from < steps; ++from) {
        std::vector<double> inside(words.size());
        std::vector<double> outside = counts;
        std::size_t at = order.size() * from / steps;
        for (std::size_t to = from + 1; to <= std::min(steps, from + steps * 2 / 3); ++to) {
            for (; at < order.size() * to / steps; ++at) {
                ++inside[order[at]];
                --outside[order[at]];
            }
            const Fit part(words, inside);
            if (to - from < steps / 6 || part.length < shortestStretch)
                continue;
            // These weights only choose the stretch. The fitted ones judge it.
            const double cohesion = cohesionOf(words, inside, outside);
            const double closing = to == steps;
            const double gap =
                2 * (m_likeness - part.likeness) - density(part) / 2 + 1 - 5 * cohesion;
            const double distance = gap * std::pow(part.length, 0.25) + closing;
            if (distance <= furthest)
                continue;
            furthest = distance;
            stretch = {1.0 * from / steps, 1.0 * to / steps};
            const Fit rest(words, outside);
            const auto [own, apart] = profile.ownTopic(inside);
            const std::array ofStretch{1.0,
                                       distance,
                                       cohesion,
                                       part.likeness - m_likeness,
                                       density(part),
                                       rest.likeness - m_likeness,
                                       density(rest),
                                       std::log(part.length),
                                       stretch.second - stretch.first,
                                       closing,
                                       own,
                                       apart,
                                       profile.ownTopic(outside)[1]};
            std::ranges::copy_backward(ofStretch, evidence.end());
        }
    }
    return evidence;
}

} // namespace traitmark
