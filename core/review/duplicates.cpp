#include "core/domain/error.h"
#include "core/domain/in_english.h"
#include "core/domain/parallel.h"
#include "core/review/classmates.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace traitmark {
namespace {

using Phrases = std::vector<std::uint32_t>;

/// An essay is filed under its phrases with the lowest hashes, which are a fair sample that a
/// near copy shares (Broder's bottom-k sketch).
constexpr std::size_t sampleSize = 32;
/// Under a phrase that many have, an essay meets only this many on each side.
constexpr std::ptrdiff_t reach = 4;
constexpr std::size_t mostCandidates = 4;
constexpr std::size_t fewestPhrases = 15;

struct Entry {
    std::uint32_t phrase;
    std::uint32_t essay;

    auto operator<=>(const Entry&) const = default;
};

std::span<const std::uint32_t> sampleOf(const Phrases& phrases)
{
    return std::span(phrases).first(std::min(sampleSize, phrases.size()));
}

/// The essays that are most often filed beside this one.
std::vector<std::uint32_t> candidates(const std::vector<Entry>& index, const Phrases& phrases,
                                      std::uint32_t essay)
{
    std::map<std::uint32_t, int> meetings;
    for (const std::uint32_t phrase : sampleOf(phrases)) {
        const std::ptrdiff_t own =
            std::ranges::lower_bound(index, Entry{phrase, essay}) - index.begin();
        const std::ptrdiff_t end = std::min(own + reach + 1, std::ssize(index));
        for (std::ptrdiff_t at = std::max(own, reach) - reach; at < end; ++at) {
            if (at != own && index[at].phrase == phrase)
                ++meetings[index[at].essay];
        }
    }
    std::vector<std::uint32_t> best;
    best.reserve(meetings.size());
    for (const auto& [other, count] : meetings)
        best.push_back(other);
    std::ranges::stable_sort(best, std::greater(), [&](auto other) { return meetings[other]; });
    best.resize(std::min(best.size(), mostCandidates));
    return best;
}

/// The share of the shorter essay's phrases that the longer has too; 0 unless they are alike.
double likeness(const Phrases& first, const Phrases& second)
{
    Phrases shared;
    std::ranges::set_intersection(first, second, std::back_inserter(shared));
    const double common = shared.size();
    const double shorter = std::min(first.size(), second.size());
    const double longer = std::max(first.size(), second.size());
    return common >= fewestPhrases && common >= 0.5 * shorter && common >= 0.35 * longer
               ? common / shorter
               : 0;
}

} // namespace

void flagDuplicates(std::span<Screening> essays, const QStringList& names)
{
    std::vector<Entry> index;
    for (std::uint32_t essay = 0; essay < essays.size(); ++essay) {
        for (const std::uint32_t phrase : sampleOf(essays[essay].phrases))
            index.push_back({phrase, essay});
    }
    std::ranges::sort(index);

    parallelFor(essays.size(), [&](std::size_t essay) {
        const Phrases& phrases = essays[essay].phrases;
        double best = 0;
        std::uint32_t nearest = 0;
        for (const std::uint32_t other : candidates(index, phrases, essay)) {
            if (const double share = likeness(phrases, essays[other].phrases); share > best) {
                best = share;
                nearest = other;
            }
        }
        if (best == 0)
            return;
        const InEnglish stored;
        const QString percent = QString::number(qRound(best * 100));
        essays[essay].flags.push_back(
            {"near_duplicate",
             names.isEmpty()
                 ? Tr::tr("It is nearly the same as another essay in the class: they "
                          "share %1% of their phrases.")
                       .arg(percent)
                 : Tr::tr("It is nearly the same as “%1”: they share %2% of their phrases.")
                       .arg(names[nearest], percent)});
    });
}

} // namespace traitmark
