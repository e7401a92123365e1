#include "core/analysis/table_evidence.h"

#include "core/formats/numbers.h"

#include <QHash>
#include <QSet>
#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

using Kind = ScoreSource::Kind;
using Column = std::vector<std::optional<double>>;

bool allOnSteps(std::span<const double> values, double step, double origin = 0)
{
    return std::ranges::all_of(values, [&](double value) {
        return std::abs(std::remainder(value - origin, step)) < 1e-6;
    });
}

double usualStep(std::span<const double> ratings, std::span<const double> all)
{
    if (allOnSteps(all, 0.5))
        return allOnSteps(all, 1) ? 1 : 0.5;
    for (const double step : {1.0, 0.5, 0.25}) {
        if (allOnSteps(ratings, step))
            return step;
    }
    return 1;
}

class TableReader {
public:
    TableReader(Table table, const ScoreColumns& columns)
        : m_table(std::move(table)), m_columns(columns),
          m_id(m_table.find({"essay_id", "id", "response_id", "essay", "file"}))
    {
    }

    TableEvidence read()
    {
        findScoreColumns();
        dropSummaryRows();
        m_evidence.traits.emplace_back();
        const auto rater = m_table.find({"rater", "rater_id", "annotator"});
        if (m_columns.humans.size() == 1 && rater && m_id && idsRepeat())
            readRowPerRating(*rater);
        else
            readRowPerEssay();
        countCompared();
        m_evidence.traits[0].name = m_table.header[m_scoreColumns[0]];
        m_evidence.traits[0].scale = findScale();
        warnOfMixedScales();
        return {std::move(m_evidence), m_plan, std::move(m_problems)};
    }

private:
    std::vector<GivenScores>& scores() { return m_evidence.traits[0].scores; }
    bool hasModel() const { return !m_columns.model.isEmpty(); }

    void findScoreColumns()
    {
        const QStringList model = hasModel() ? QStringList(m_columns.model) : QStringList();
        for (const QString& name : m_columns.humans + model) {
            const qsizetype column = m_table.require({name});
            if (std::ranges::contains(m_scoreColumns, column))
                throw Error(Tr::tr("The column “%1” is named twice.").arg(m_table.header[column]));
            m_scoreColumns.push_back(column);
        }
        if (!m_columns.group.isEmpty()) {
            m_group = m_table.require({m_columns.group});
            m_plan.groupBy = m_table.header[*m_group];
        }
        m_words = m_table.find({"words", "word_count", "num_words"});
    }

    /// Spreadsheets often end in rows of totals or averages, which are no essays.
    void dropSummaryRows()
    {
        static const QSet<QString> labels{"total", "totals",  "grandtotal", "sum",   "mean",
                                          "avg",   "average", "median",     "stdev", "count"};
        const auto isLabel = [](const QString& cell) { return labels.contains(headerKey(cell)); };
        const auto isGiven = [](const QString& cell) { return !cell.isEmpty(); };
        while (!m_table.rows.empty()) {
            const Row& row = m_table.rows.back();
            const auto first = std::ranges::find_if(row.cells, isGiven);
            if (first == row.cells.end() || !isLabel(*first) ||
                first - row.cells.begin() == m_group)
                break;
            m_evidence.notes
                << Tr::tr("The row “%1” is taken for a summary and left out.").arg(*first);
            m_table.rows.pop_back();
        }
    }

    bool idsRepeat() const
    {
        QSet<QString> ids;
        for (const Row& row : m_table.rows)
            ids << row.cells[*m_id];
        return ids.size() < std::ssize(m_table.rows);
    }

    /// Names and leaves out what is no number, or no rating on the scale.
    Column readScores(qsizetype column, Kind kind)
    {
        const auto refuse = [&](const Row& row, const QString& cause) {
            m_problems.push_back({m_table.place(row),
                                  cause.arg(row.cells[column].left(60), m_table.header[column])});
        };
        for (Row& row : m_table.rows) {
            QString& cell = row.cells[column];
            if (!parseNumber(cell, u'.') && !parseNumber(cell, u',') && !isBlank(cell)) {
                refuse(row, Tr::tr("“%1” under “%2” is not a number, and is left out."));
                cell.clear();
            }
        }
        Column values = m_table.numbers(column);
        if (std::ranges::count(values, std::optional<double>()) == std::ssize(values)) {
            throw Error(Tr::tr("%1: The column “%2” holds no numbers.")
                            .arg(m_table.source, m_table.header[column]));
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!values[i])
                continue;
            const double within = std::clamp(*values[i], m_columns.min.value_or(-HUGE_VAL),
                                             m_columns.max.value_or(HUGE_VAL));
            if (kind == Kind::Model) {
                values[i] = within;
            } else if (within != *values[i]) {
                refuse(m_table.rows[i],
                       Tr::tr("“%1” under “%2” is off the scale, and is left out."));
                values[i].reset();
            }
        }
        return values;
    }

    void addEssay(const Row& row)
    {
        const QString id = m_id ? row.cells[*m_id] : QString();
        StudiedEssay essay{.id = id.isEmpty() ? Tr::tr("row %1").arg(row.number) : id};
        if (const auto words = m_words ? parseNumber(row.cells[*m_words], u'.') : std::nullopt)
            essay.words = std::abs(*words);
        if (m_group)
            essay.attributes[m_plan.groupBy] = row.cells[*m_group];
        m_evidence.essays.push_back(std::move(essay));
        scores().emplace_back();
    }

    void readRowPerEssay()
    {
        for (const Row& row : m_table.rows)
            addEssay(row);
        for (const qsizetype column : m_scoreColumns) {
            const Kind kind =
                hasModel() && column == m_scoreColumns.back() ? Kind::Model : Kind::Person;
            const std::size_t source = m_evidence.add({kind, m_table.header[column]});
            const Column values = readScores(column, kind);
            for (std::size_t essay = 0; essay < values.size(); ++essay) {
                if (values[essay])
                    scores()[essay].push_back({source, *values[essay]});
            }
        }
        m_plan.other = hasModel() ? m_evidence.sources.size() - 1 : 1;
    }

    void refuseSeveralTraits() const
    {
        const auto trait = m_table.find({"trait"});
        const auto differ = [&](const Row& a, const Row& b) {
            return headerKey(a.cells[*trait]) != headerKey(b.cells[*trait]);
        };
        if (trait && std::ranges::adjacent_find(m_table.rows, differ) != m_table.rows.end()) {
            throw Error(Tr::tr("%1: The table holds ratings of several traits, which cannot be "
                               "pooled. Keep the rows of one.")
                            .arg(m_table.source));
        }
    }

    void readRowPerRating(qsizetype rater)
    {
        refuseSeveralTraits();
        m_plan.reference = m_evidence.add({Kind::FirstRating});
        m_plan.other = m_evidence.add(
            hasModel() ? ScoreSource{Kind::Model, m_table.header[m_scoreColumns.back()]}
                       : ScoreSource{Kind::SecondRating});
        const Column ratings = readScores(m_scoreColumns[0], Kind::Person);
        const Column ofModel =
            hasModel() ? readScores(m_scoreColumns[1], Kind::Model) : Column(ratings.size());
        QHash<QString, std::size_t> essays;
        for (std::size_t i = 0; i < ratings.size(); ++i) {
            const Row& row = m_table.rows[i];
            if (row.cells[*m_id].isEmpty() || row.cells[rater].isEmpty()) {
                m_problems.push_back({m_table.place(row),
                                      Tr::tr("It lacks an essay id or a rater, and is left out.")});
                continue;
            }
            const auto [essay, isNew] = essays.tryEmplace(row.cells[*m_id], scores().size());
            if (isNew)
                addEssay(row);
            const auto add = [&](std::size_t source, std::optional<double> level) {
                const auto earlier = m_evidence.scoreBy(source, scores()[*essay]);
                if (level && !earlier) {
                    scores()[*essay].push_back({source, *level});
                } else if (level && level != earlier) {
                    m_problems.push_back({m_table.place(row),
                                          Tr::tr("%1 gave this essay another score in an earlier "
                                                 "row, which is kept.")
                                              .arg(m_evidence.sources[source].label())});
                }
            };
            add(m_evidence.add({Kind::Person, row.cells[rater]}), ratings[i]);
            add(m_plan.other, ofModel[i]);
        }
    }

    void countCompared()
    {
        if (m_plan.other >= m_evidence.sources.size())
            throw Error(Tr::tr("Name a column to compare with: --model, or a second --human."));
        const auto compared = std::ranges::count_if(scores(), [&](const GivenScores& essay) {
            return m_evidence.scoreBy(m_plan.reference, essay) &&
                   m_evidence.scoreBy(m_plan.other, essay);
        });
        const QString reference = m_evidence.sources[m_plan.reference].label();
        const QString other = m_evidence.sources[m_plan.other].label();
        if (compared == 0) {
            throw Error(Tr::tr("%1: No essay has a score under both “%2” and “%3”.")
                            .arg(m_table.source, reference, other));
        }
        if (const auto rest = std::ssize(scores()) - compared; rest > 0) {
            m_evidence.notes << Tr::tr(
                                    "Not compared, for lack of one of the two scores: %L1 of %L2.")
                                    .arg(rest)
                                    .arg(scores().size());
        }
    }

    Scale findScale()
    {
        std::vector<double> ratings;
        std::vector<double> all;
        for (const GivenScores& essay : scores()) {
            for (const GivenScore& score : essay) {
                all.push_back(score.level);
                if (m_evidence.sources[score.rater].kind == Kind::Person)
                    ratings.push_back(score.level);
            }
        }
        const double step = m_columns.step.value_or(usualStep(ratings, all));
        // Levels are multiples of the step, unless the ratings run 1, 3, 5.
        const double lowest = std::ranges::min(ratings);
        const double origin =
            m_columns.min.value_or(allOnSteps(ratings, step, lowest) ? lowest : 0);
        if (!allOnSteps(ratings, step, origin)) {
            m_evidence.notes << Tr::tr(
                                    "Some ratings lie between levels %1 apart. Kappa, exact and "
                                    "adjacent count them at the nearest; --step sets the levels.")
                                    .arg(formatNumber(step));
        }
        const auto nearest = [&](double value) {
            return origin + step * std::floor((value - origin) / step + 0.5);
        };
        const auto [low, high] = std::ranges::minmax(all);
        const double first = nearest(m_columns.min.value_or(low));
        const double last = std::max(nearest(m_columns.max.value_or(high)), first + step);
        if (const auto scale = Scale::even(first, last, step))
            return *scale;
        throw Error(
            Tr::tr("%1: Scores from %2 to %3 in steps of %4 make too many levels. Give a "
                   "larger --step, or --min and --max.")
                .arg(m_table.source, formatNumber(low), formatNumber(high), formatNumber(step)));
    }

    /// A table does not say what its scales are, but well-filled groups show their ranges.
    void warnOfMixedScales()
    {
        std::map<QString, std::vector<double>> groups;
        for (std::size_t essay = 0; m_group && essay < scores().size(); ++essay) {
            if (const auto level = m_evidence.scoreBy(m_plan.reference, scores()[essay]))
                groups[m_evidence.essays[essay].attributes[m_plan.groupBy]].push_back(*level);
        }
        std::vector<double> tops;
        for (const auto& [name, levels] : groups) {
            if (levels.size() >= GroupStudy::fewestShown)
                tops.push_back(std::ranges::max(levels));
        }
        if (!tops.empty() && std::ranges::min(tops) > 0 &&
            std::ranges::max(tops) >= 2 * std::ranges::min(tops)) {
            m_evidence.notes << Tr::tr("The groups' highest ratings run from %1 to %2. If they are "
                                       "on different scales, only each group's own QWK counts.")
                                    .arg(formatNumber(std::ranges::min(tops)),
                                         formatNumber(std::ranges::max(tops)));
        }
    }

    Table m_table;
    const ScoreColumns& m_columns;
    std::optional<qsizetype> m_id;
    std::optional<qsizetype> m_group;
    std::optional<qsizetype> m_words;
    /// The humans', and then the model's.
    std::vector<qsizetype> m_scoreColumns;
    Evidence m_evidence;
    StudyPlan m_plan;
    std::vector<Problem> m_problems;
};

} // namespace

TableEvidence evidenceOf(Table table, const ScoreColumns& columns)
{
    return TableReader(std::move(table), columns).read();
}

} // namespace traitmark
