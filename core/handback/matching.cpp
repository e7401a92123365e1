#include "core/handback/matching.h"

#include "core/formats/marks_reader.h"
#include "core/handback/grade.h"

#include <QMultiHash>
#include <algorithm>

namespace traitmark {
namespace {

/// The entries that each essay could belong to.
struct Candidates {
    Match::Basis basis = Match::Basis::None;
    QList<std::size_t> entries;
};

std::vector<Candidates> candidatesOf(std::span<const Gradebook::Entry> entries,
                                     std::span<const EssayRow> essays)
{
    QMultiHash<QString, std::size_t> byId;
    QMultiHash<QString, std::size_t> byOtherId;
    QMultiHash<QString, std::size_t> byName;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const auto add = [i](QMultiHash<QString, std::size_t>& index, const QString& key) {
            if (!key.isEmpty() && !index.contains(key, i))
                index.insert(key, i);
        };
        add(byId, entries[i].student.id);
        for (const QString& id : entries[i].otherIds)
            add(byOtherId, id);
        // "Last, First" is also known as it stands, which is how Canvas names files.
        add(byName, nameKey(entries[i].student.name));
        add(byName, nameKey(QString(entries[i].student.name).remove(u',')));
    }
    // The essays' ids are all of one kind: the one that the gradebook knows most of.
    const auto known = [&](const QMultiHash<QString, std::size_t>& index) {
        return std::ranges::count_if(
            essays, [&](const EssayRow& essay) { return index.contains(essay.student.id); });
    };
    const auto& ids = known(byOtherId) > known(byId) ? byOtherId : byId;
    const bool idsApply = known(ids) > 0;

    std::vector<Candidates> candidates;
    for (const EssayRow& essay : essays) {
        if (idsApply && !essay.student.id.isEmpty())
            candidates.push_back({Match::Basis::Id, ids.values(essay.student.id)});
        else
            candidates.push_back({Match::Basis::Name, byName.values(nameKey(studentName(essay)))});
    }
    return candidates;
}

} // namespace

std::vector<Match> matchEssays(std::span<const Gradebook::Entry> entries,
                               std::span<const EssayRow> essays, const ChosenMatches& chosen)
{
    using enum Match::Basis;
    std::vector<Match> matches(entries.size());
    const std::vector<Candidates> candidates = candidatesOf(entries, essays);
    std::map<std::size_t, int> choices;
    for (const auto& [entry, essay] : chosen)
        if (essay)
            ++choices[*essay];

    for (std::size_t essay = 0; essay < essays.size(); ++essay) {
        const auto& [basis, found] = candidates[essay];
        if (choices.contains(essay))
            continue;
        for (const std::size_t entry : found) {
            const bool certain = found.size() == 1 && matches[entry].basis == None;
            matches[entry] = certain ? Match{basis, essay} : Match{Doubtful};
        }
    }
    for (const auto& [entry, essay] : chosen)
        matches.at(entry) = essay && choices[*essay] > 1 ? Match{Doubtful} : Match{Chosen, essay};
    return matches;
}

} // namespace traitmark
