#include "core/formats/marks_reader.h"
#include "core/formats/numbers.h"
#include "core/rounds/ratings_table.h"

#include <QRegularExpression>
#include <algorithm>

namespace traitmark {
namespace {

const QStringList raterNames{"rater", "rater_id", "rater_name", "annotator", "marker", "reader"};
const QStringList traitNames{"trait", "criterion", "dimension"};
const QStringList levelNames{"score", "level", "rating", "mark", "value"};
/// Raters' names are stored, and matched when a table comes again, so none is translated.
const QString unnamedRater = "Imported";

QStringList wordsOf(const QString& header)
{
    static const QRegularExpression word(R"([\p{L}\p{M}]+|\p{N}+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(header))
        words << match.captured();
    return words;
}

/// What is left of a header without the trait's name; empty where that is not in it.
std::optional<QStringList> besideTrait(QStringList words, const Trait& trait)
{
    const QString key = headerKey(trait.name);
    for (qsizetype first = 0; first < words.size(); ++first) {
        for (qsizetype count = 1; first + count <= words.size(); ++count) {
            if (headerKey(words.mid(first, count).join("")) == key) {
                words.remove(first, count);
                return words;
            }
        }
    }
    return std::nullopt;
}

/// The rater of a column whose header, apart from the trait, is `words`: such as "1" or "Rater 1",
/// where a column "Rater 1" may name who that was for each essay.
RatingsLayout::Source raterOf(const Table& table, qsizetype column, QStringList words)
{
    words.removeIf([](const QString& word) { return levelNames.contains(word.toLower()); });
    const QString slot = words.join(' ');
    QStringList candidates;
    for (const QString& name : raterNames)
        candidates << name + slot << slot + name;
    if (!slot.isEmpty())
        candidates << slot << slot + "id" << slot + "name";
    if (const auto named = table.find(candidates); named && *named != column)
        return *named;
    if (slot.isEmpty())
        return unnamedRater;
    return slot.front().isDigit() ? "Rater " + slot : slot;
}

/// Such as "rater1", "R2", "h1" and "score_1", for a rubric whose one trait goes unnamed.
bool namesAReading(const QString& header)
{
    static const QRegularExpression pattern(
        R"(^(rater|reader|marker|annotator|human|score|rating|sc|r|h)(\d+|[a-d])?(score)?$)");
    return pattern.match(headerKey(header)).hasMatch();
}

/// A column such as "overall comment" has a trait in its name, but no levels.
bool holdsNumbers(const Table& table, qsizetype column)
{
    return std::ranges::any_of(
        table.rows, [&](const Row& row) { return parseNumber(row.cells[column]).has_value(); });
}

/// Such as "overall mean": made from the ratings, and not one more.
bool isSummary(const QStringList& words)
{
    static const QStringList summaries{"mean",  "average", "avg",     "sum",
                                       "total", "final",   "resolved"};
    return std::ranges::any_of(
        words, [](const QString& word) { return summaries.contains(word.toLower()); });
}

void addTraitColumns(const Table& table, const Rubric& rubric, RatingsLayout& layout)
{
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        const Trait* best = nullptr;
        QStringList rest;
        for (const Trait& trait : rubric.traits) {
            const auto beside = besideTrait(wordsOf(table.header[column]), trait);
            if (beside && (!best || beside->size() < rest.size())) {
                best = &trait;
                rest = *beside;
            }
        }
        if (best && column != layout.id && !isSummary(rest) && holdsNumbers(table, column))
            layout.levels.push_back({column, best->name, raterOf(table, column, rest)});
    }
    // Beside "overall 1" and "overall 2", a plain "overall" is their result.
    const std::vector<RatingsLayout::Levels> all = layout.levels;
    const RatingsLayout::Source nobody = unnamedRater;
    std::erase_if(layout.levels, [&](const RatingsLayout::Levels& levels) {
        return levels.rater == nobody &&
               std::ranges::count(all, levels.trait, &RatingsLayout::Levels::trait) > 2;
    });
}

/// For a table whose headers name no trait: each row does, or the rubric has only one.
void addReadingColumns(const Table& table, const RatingsLayout::Source& trait,
                       RatingsLayout& layout)
{
    if (const auto column = table.find(levelNames)) {
        layout.levels.push_back({*column, trait, raterOf(table, *column, {})});
        return;
    }
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        const QString& header = table.header[column];
        if (namesAReading(header) && holdsNumbers(table, column))
            layout.levels.push_back({column, trait, raterOf(table, column, wordsOf(header))});
    }
    const std::vector<RatingsLayout::Levels> all = layout.levels;
    std::erase_if(layout.levels, [&](const RatingsLayout::Levels& levels) {
        return std::ranges::contains(all, RatingsLayout::Source(levels.column),
                                     &RatingsLayout::Levels::rater);
    });
}

} // namespace

Table readRatingsTable(const QString& path, const Rubric& rubric)
{
    QStringList expected = essayIdHeaders() + raterNames + traitNames + levelNames;
    for (const Trait& trait : rubric.traits)
        expected << trait.name;
    Table table = readTable(path, expected);
    if (table.rows.empty())
        throw Error(Tr::tr("%1: There are no ratings under the header.").arg(table.source));
    return table;
}

RatingsLayout guessLayout(const Table& table, const Rubric& rubric)
{
    RatingsLayout layout{table.find(essayIdHeaders()).value_or(0)};
    if (const auto traits = table.find(traitNames)) {
        addReadingColumns(table, *traits, layout);
        return layout;
    }
    addTraitColumns(table, rubric, layout);
    if (layout.levels.empty() && rubric.traits.size() == 1)
        addReadingColumns(table, rubric.traits.front().name, layout);
    return layout;
}

QStringList describeLayout(const Table& table, const RatingsLayout& layout)
{
    const auto name = [&](const RatingsLayout::Source& source) {
        const auto* column = std::get_if<qsizetype>(&source);
        return column ? Tr::tr("as in column \"%1\"").arg(table.header[*column])
                      : std::get<QString>(source);
    };
    QStringList lines{Tr::tr("Column \"%1\": the essay").arg(table.header[layout.id])};
    for (const RatingsLayout::Levels& levels : layout.levels) {
        lines << Tr::tr("Column \"%1\": trait %2, rater %3")
                     .arg(table.header[levels.column], name(levels.trait), name(levels.rater));
    }
    return lines;
}

} // namespace traitmark
