#include "core/methods/episodes.h"

#include "core/domain/phrase.h"
#include "core/encoder/matrix.h"
#include "core/methods/common_scale.h"
#include "core/methods/trainer.h"

#include <array>
#include <numeric>
#include <ranges>
#include <set>
#include <unordered_map>

namespace traitmark {
namespace {

// The paper's section 5.3.
constexpr std::size_t shots = 5;
constexpr std::size_t maxClasses = 5;

constexpr int maxAttempts = 2000;

template <typename Range>
auto anyOf(const Range& range, std::mt19937& random)
{
    return range[random() % range.size()];
}

} // namespace

EpisodeSampler::EpisodeSampler(const Dataset& dataset, const Selection& selection, Recipe recipe)
    : m_recipe(std::move(recipe)), m_promptCount(dataset.prompts.size()),
      m_rated(dataset.traits.size())
{
    std::set<std::pair<int, int>> tasks;
    for (const std::size_t index : selection) {
        const RatedEssay& essay = dataset.essays[index];
        for (const auto& [trait, rating] : essay.ratings) {
            const double position =
                toCommon(dataset.prompts[essay.prompt].scales.at(trait), rating);
            m_rated[trait].push_back(
                {m_essayCount, commonLevel(position), static_cast<float>(position), essay.prompt});
            tasks.emplace(trait, essay.prompt);
        }
        ++m_essayCount;
    }
    m_tasks.assign(tasks.begin(), tasks.end());
    std::mt19937 random;
    draw(random);
}

std::int64_t EpisodeSampler::stepsPerEpoch() const
{
    // A small set gets more steps than one pass over it, or it would learn nothing.
    const std::int64_t essays = m_recipe.episodes == "pooled" ? 1 : 2 * shots * maxClasses;
    return std::max<std::int64_t>(10, m_essayCount / (essays * m_recipe.batch));
}

std::vector<Episode> EpisodeSampler::draw(std::mt19937& random) const
{
    std::vector<Episode> episodes;
    for (int attempt = 0; attempt < maxAttempts && !m_tasks.empty(); ++attempt) {
        if (m_recipe.episodes == "pooled") {
            if (episodes = drawPooled(random); !episodes.empty())
                break;
        } else if (std::optional<Episode> episode = drawTask(random)) {
            episodes.push_back(std::move(*episode));
            if (std::ssize(episodes) == m_recipe.batch)
                break;
        }
    }
    if (episodes.empty())
        throw std::runtime_error(
            Phrase::tr("MAPLE needs a trait that is rated on two prompts or more, with "
                       "five essays at each of two levels in both."));
    return episodes;
}

Lesson EpisodeSampler::lesson(std::int64_t step) const
{
    std::mt19937 random = randomFor(m_recipe, step);
    Lesson lesson{.seed = static_cast<std::uint32_t>(random())};
    lesson.episodes = draw(random);
    std::unordered_map<std::int64_t, std::int64_t> places;
    for (Episode& episode : lesson.episodes) {
        for (auto* group : {&episode.support, &episode.queries}) {
            for (Shot& shot : *group) {
                const auto key =
                    shot.essay * std::ssize(m_rated) + (m_recipe.useRubric ? episode.trait : 0);
                const auto [entry, isNew] = places.emplace(key, lesson.essays.size());
                if (isNew) {
                    lesson.essays.push_back(shot.essay);
                    lesson.traits.push_back(episode.trait);
                }
                shot.essay = entry->second;
            }
        }
    }
    const std::int64_t first = lesson.essays.front();
    lesson.essays.resize(roundUp(std::ssize(lesson.essays), 64), first);
    lesson.traits.resize(lesson.essays.size());
    return lesson;
}

// One pool of essays serves every trait, both ways round: half of the prompts support the others.
std::vector<Episode> EpisodeSampler::drawPooled(std::mt19937& random) const
{
    std::vector<char> inPool(m_essayCount, 0);
    std::fill_n(inPool.begin(), std::min<std::size_t>(m_recipe.batch, inPool.size()), 1);
    std::ranges::shuffle(inPool, random);
    std::vector<char> side(m_promptCount);
    std::ranges::generate(side, [&] { return random() % 2; });

    std::vector<Episode> episodes;
    for (int trait = 0; trait < std::ssize(m_rated); ++trait) {
        std::array<std::vector<Shot>, 2> halves;
        for (const Shot& shot : m_rated[trait]) {
            if (inPool[shot.essay])
                halves[side[shot.prompt] != 0].push_back(shot);
        }
        if (std::min(halves[0].size(), halves[1].size()) >= 2 * shots) {
            episodes.push_back({trait, halves[0], halves[1]});
            episodes.push_back({trait, halves[1], halves[0]});
        }
    }
    return episodes;
}

// The paper's section 4.1.
std::optional<Episode> EpisodeSampler::drawTask(std::mt19937& random) const
{
    const auto [trait, prompt] = anyOf(m_tasks, random);
    const auto sameTrait =
        std::ranges::equal_range(m_tasks, trait, {}, &std::pair<int, int>::first);
    const int other = m_recipe.support == "1P" ? anyOf(sameTrait, random).second : -1;
    const bool binary = m_recipe.episodes == "binary";
    const auto level = static_cast<std::int64_t>(random() % commonLevels);

    std::array<std::vector<Shot>, commonLevels> queries;
    std::array<std::vector<Shot>, commonLevels> support;
    for (Shot shot : m_rated[trait]) {
        if (binary)
            shot.position = shot.label = shot.label == level;
        if (shot.prompt == prompt)
            queries[shot.label].push_back(shot);
        else if (other < 0 || shot.prompt == other)
            support[shot.label].push_back(shot);
    }
    std::vector<int> labels;
    for (int label = 0; label < commonLevels; ++label) {
        if (std::min(queries[label].size(), support[label].size()) >= shots)
            labels.push_back(label);
    }
    if (labels.size() < 2)
        return std::nullopt;
    std::ranges::shuffle(labels, random);
    Episode episode{trait};
    for (const int label : labels | std::views::take(maxClasses)) {
        std::ranges::sample(support[label], std::back_inserter(episode.support), shots, random);
        std::ranges::sample(queries[label], std::back_inserter(episode.queries), shots, random);
    }
    return episode;
}

} // namespace traitmark
