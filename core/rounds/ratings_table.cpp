#include "core/rounds/ratings_table.h"

#include "core/formats/marks_reader.h"
#include "core/formats/numbers.h"
#include "core/rounds/round.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"

#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <set>
#include <tuple>

namespace traitmark {
namespace {

QString valueOf(const RatingsLayout::Source& source, const Row& row)
{
    const auto* column = std::get_if<qsizetype>(&source);
    return column ? row.cells[*column] : std::get<QString>(source);
}

const Trait* traitNamed(const Rubric& rubric, const QString& name)
{
    if (const Trait* exact = rubric.find(name))
        return exact;
    const auto found = std::ranges::find(rubric.traits, headerKey(name),
                                         [](const Trait& trait) { return headerKey(trait.name); });
    return found == rubric.traits.end() ? nullptr : &*found;
}

/// Throws the cause for a cell that is no rating.
TableRatings::Entry entryOf(const Row& row, const RatingsLayout::Levels& levels,
                            const Rubric& rubric)
{
    const QString traitName = valueOf(levels.trait, row);
    const Trait* trait = traitNamed(rubric, traitName);
    if (!trait)
        throw Error(Tr::tr("The rubric has no trait \"%1\".").arg(traitName));
    const QString& cell = row.cells[levels.column];
    const auto number = parseNumber(cell);
    const auto index = number ? trait->scale.indexOf(*number) : std::nullopt;
    if (!index) {
        throw Error(Tr::tr("\"%1\" is not a level of \"%2\", which runs from %3 to %4.")
                        .arg(cell, trait->name, QLocale().toString(trait->scale.min()),
                             QLocale().toString(trait->scale.max())));
    }
    const QString rater = valueOf(levels.rater, row);
    if (rater.isEmpty())
        throw Error(Tr::tr("The rating of \"%1\" has no rater.").arg(trait->name));
    return {row.number, 0, trait->name, rater, trait->scale.levels()[*index]};
}

/// Where a rater gives two levels for one thing, neither can be trusted.
void dropContradictions(const Table& table, TableRatings& ratings)
{
    using Entry = TableRatings::Entry;
    const auto subject = [](const Entry& entry) {
        return std::tuple(entry.essay, entry.trait, entry.rater.toCaseFolded());
    };
    std::map<decltype(subject({})), Entry> first;
    std::set<decltype(subject({}))> contradicted;
    std::vector<Entry> kept;
    for (const Entry& entry : ratings.entries) {
        const auto [earlier, isNew] = first.try_emplace(subject(entry), entry);
        if (isNew) {
            kept.push_back(entry);
        } else if (earlier->second.level != entry.level) {
            contradicted.insert(subject(entry));
            ratings.problems.push_back(
                {table.place({entry.row}),
                 Tr::tr("%1 gives this essay another level of \"%2\" in row %3. Neither was read.")
                     .arg(entry.rater, entry.trait, QLocale().toString(earlier->second.row))});
        }
    }
    std::erase_if(kept, [&](const Entry& entry) { return contradicted.contains(subject(entry)); });
    ratings.entries = std::move(kept);
}

Rater::Kind kindOf(const QString& rater)
{
    static const QRegularExpression model("(?<![a-z])(model|system|machine)(?![a-z])",
                                          QRegularExpression::CaseInsensitiveOption);
    return rater.contains(model) ? Rater::Kind::Model : Rater::Kind::Person;
}

/// `rubrics` has that of each essay.
TableRatings extract(Table table, const RatingsLayout& layout, std::span<const Essay> essays,
                     std::span<const Rubric* const> rubrics)
{
    const EssayFinder finder(essays);
    TableRatings ratings{.problems = dropModelScores(table)};
    const auto adjudicates = table.find({"adjudicates"});
    for (const Row& row : table.rows) {
        if (adjudicates && row.cells[*adjudicates] == "yes") {
            ratings.problems.push_back(
                {table.place(row), Tr::tr("It is an adjudicator's ruling, and not a rating.")});
            continue;
        }
        const auto index = finder.find(row.cells[layout.id]);
        for (const RatingsLayout::Levels& levels : layout.levels) {
            if (isBlank(row.cells[levels.column]))
                continue;
            if (!index) {
                ratings.problems.push_back(
                    {table.place(row), finder.failure(row.cells[layout.id])});
                break;
            }
            try {
                ratings.entries.emplace_back(entryOf(row, levels, *rubrics[*index])).essay =
                    essays[*index].key;
            } catch (const Error& error) {
                ratings.problems.push_back({table.place(row), error.what()});
            }
        }
    }
    dropContradictions(table, ratings);
    return ratings;
}

OutputTable tableOf(Project& project, qint64 assignment, std::span<const Rating> ratings)
{
    OutputTable table{{"id", "rater", "trait", "score", "round", "adjudicates", "time"}};
    std::map<qint64, QString> ids;
    for (const Essay& essay : listEssaysWithoutText(project, assignment))
        ids[essay.key] = essay.id;
    std::map<qint64, QString> raters;
    for (const Rater& rater : listRaters(project))
        raters[rater.key] = rater.name;
    std::map<qint64, QString> rounds = listRounds(project, assignment);
    for (const Rating& rating : ratings) {
        table.rows.push_back({ids[rating.essay], raters[rating.rater], rating.trait,
                              rating.level ? Cell(*rating.level) : Cell(), rounds[rating.round],
                              QString(rating.adjudicates ? "yes" : ""),
                              rating.time.toString(Qt::ISODate)});
    }
    return table;
}

} // namespace

TableRatings extractRatings(Table table, const RatingsLayout& layout, const Rubric& rubric,
                            std::span<const Essay> essays)
{
    return extract(std::move(table), layout, essays, std::vector(essays.size(), &rubric));
}

TableRatings extractRatings(Table table, const RatingsLayout& layout, Project& project)
{
    const std::vector<Assignment> assignments = listAssignments(project);
    std::vector<Essay> essays;
    std::vector<const Rubric*> rubrics;
    for (const Assignment& assignment : assignments) {
        std::ranges::move(listEssaysWithoutText(project, assignment.key),
                          std::back_inserter(essays));
        rubrics.resize(essays.size(), &assignment.rubric);
    }
    return extract(std::move(table), layout, essays, rubrics);
}

RatingsImport importRatings(Project& project, qint64 assignment, const TableRatings& ratings,
                            OnConflict onConflict)
{
    RatingsImport result;
    project.write([&] {
        std::map<QString, qint64> raters;
        // An export of this project holds its rounds' ratings too, which must not count twice.
        std::set<std::tuple<qint64, QString, qint64, double>> inRounds;
        for (const Rating& rating : listRatings(project, assignment)) {
            if (rating.round != 0)
                inRounds.emplace(rating.essay, rating.trait, rating.rater, *rating.level);
        }
        std::vector<Rating> all;
        for (const TableRatings::Entry& entry : ratings.entries) {
            qint64& rater = raters[entry.rater];
            if (rater == 0)
                rater = raterNamed(project, entry.rater, kindOf(entry.rater));
            if (!inRounds.contains({entry.essay, entry.trait, rater, entry.level}))
                all.push_back({entry.essay, entry.trait, entry.level, rater});
        }
        result = mergeRatings(project, assignment, all, onConflict);
    });
    result.problems = ratings.problems;
    return result;
}

RatingsImport importRatings(Project& project, const TableRatings& ratings, OnConflict onConflict)
{
    RatingsImport result{.problems = ratings.problems};
    project.write([&] {
        std::map<qint64, TableRatings> byAssignment;
        for (const TableRatings::Entry& entry : ratings.entries)
            byAssignment[assignmentOf(project, entry.essay)].entries.push_back(entry);
        for (const auto& [assignment, own] : byAssignment)
            result.add(importRatings(project, assignment, own, onConflict));
    });
    return result;
}

OutputTable longRatingsTable(Project& project, qint64 assignment)
{
    OutputTable table;
    project.read([&] { table = tableOf(project, assignment, listRatings(project, assignment)); });
    return table;
}

OutputTable ratingHistoryTable(Project& project, qint64 assignment)
{
    OutputTable table;
    project.read([&] {
        std::multimap<qint64, Rating> counted;
        for (const Rating& rating : listRatings(project, assignment))
            counted.emplace(rating.essay, rating);
        const std::vector<Rating> all = listRatingsEverGiven(project, assignment);
        table = tableOf(project, assignment, all);
        // Not "score", so that an import does not take the whole history for ratings.
        table.header.replace(table.header.indexOf("score"), "given");
        table.header << "counts";
        for (std::size_t i = 0; i < all.size(); ++i) {
            const auto [first, last] = counted.equal_range(all[i].essay);
            const bool counts =
                std::any_of(first, last, [&](const auto& entry) { return entry.second == all[i]; });
            table.rows[i].emplace_back(QString(counts ? "yes" : "no"));
        }
    });
    return table;
}

} // namespace traitmark
