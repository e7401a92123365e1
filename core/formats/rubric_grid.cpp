#include "core/domain/error.h"
#include "core/formats/numbers.h"
#include "core/formats/rubric_layouts.h"

#include <QRegularExpression>
#include <algorithm>
#include <span>

namespace traitmark {
namespace {

QRegularExpression anyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// A number, or a range such as "18-20", which counts as its top.
const QString figure = R"((\d+(?:[.,]\d+)?)(?: ?(?:[-–]|to) ?(\d+(?:[.,]\d+)?))?)";
const QString unit = R"( ?(?:points?|pts?\.?|marks?))";

/// Takes the points that `pattern` finds out of the text.
std::optional<double> takePoints(QString& text, const QRegularExpression& pattern)
{
    static const QRegularExpression edges(R"(^[\s:=–—.-]+|[\s:=–—-]+$)");
    const auto match = pattern.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const auto points = std::max(parseNumber(match.captured(1)), parseNumber(match.captured(2)));
    text.replace(match.capturedStart(), match.capturedLength(), u' ').remove(edges);
    return points;
}

struct Column {
    qsizetype index = 0;
    QString name;
    std::optional<double> points;
};

/// "Exemplary (4)", "4 - Exemplary", "Level 4" or "Exemplary".
Column columnOf(qsizetype index, QString title)
{
    static const auto points =
        anyCase(R"((?:(?:level|score|band) ?)?\(?)" + figure + "(?:" + unit + R"(|%)?\)?)");
    title = title.normalized(QString::NormalizationForm_KC);
    const auto value = takePoints(title, points);
    static const QRegularExpression bracketed(R"(^\((.*)\)$)");
    return {index, title.simplified().replace(bracketed, "\\1"), value};
}

qsizetype filledAfter(const Row& row, qsizetype column)
{
    const QStringList rest = row.cells.mid(column + 1);
    return rest.size() - rest.count(QString());
}

/// From 1 for a word for the weakest work to 4 for the best; 0 for any other.
int rankOf(const QString& name)
{
    static const std::vector ranks{
        anyCase(R"(\b(begin|novice|poor|below|not|no|unsat|inadeq|insuff|limited|weak|emerg|)"
                R"(needs|minimal|fail|unaccept|low))"),
        anyCase(R"(\b(develop|approach|fair|basic|partial|progress|nearly|almost))"),
        anyCase(R"(\b(profic|meet|good|satis|compet|adequate|accept|secure))"),
        anyCase(
            R"(\b(exemp|excel|exceed|advanc|outstand|master|disting|strong|expert|above|high))")};
    for (int rank = 0; rank < std::ssize(ranks); ++rank)
        if (ranks[rank].match(name).hasMatch())
            return rank + 1;
    return 0;
}

/// Levels with only names count from 1, where the names show which end is the best.
void numberByNames(std::vector<Column>& columns)
{
    const int first = rankOf(columns.front().name);
    const int last = rankOf(columns.back().name);
    if (first == 0 || last == 0 || first == last)
        return;
    for (std::size_t i = 0; i < columns.size(); ++i)
        columns[i].points = double(first < last ? i + 1 : columns.size() - i);
}

class Grid {
public:
    Grid(const Sheet& sheet, const QString& source) : m_rows(sheet.rows), m_place{source}
    {
        // The criteria are in the leftmost column that holds anything.
        const auto used = [&](const Row& row) { return !row.cells.value(m_criteria).isEmpty(); };
        while (std::ranges::none_of(m_rows, used))
            ++m_criteria;
        while (!m_rows.empty() && filledAfter(m_rows.front(), m_criteria) < 2) {
            m_title = m_title.isEmpty() ? m_rows.front().cells.join(u' ').simplified() : m_title;
            m_rows = m_rows.subspan(1);
        }
        if (m_rows.size() >= 2)
            takeHeader();
        if (m_columns.size() < 2)
            throw Error(Tr::tr("%1: This is not a rubric. It needs the columns trait, min, max, "
                               "step and text, or levels across the top and criteria down the "
                               "side.")
                            .arg(source));
        if (std::ranges::none_of(m_columns, [](const Column& c) { return c.points.has_value(); }))
            numberByNames(m_columns);
    }

    Rubric rubric() const
    {
        static const auto sum = anyCase(R"(^(total|comments?|notes?|feedback)\b)");
        Rubric result{m_title, {}};
        for (const Row& row : m_rows) {
            const QString name = row.cells.value(m_criteria);
            const bool isHeading = filledAfter(row, m_criteria) == 0 && m_described;
            if (!isHeading && !sum.match(name).hasMatch())
                addTrait(result, traitOf(row), levelsOf(row), m_place.place(row));
        }
        return result;
    }

private:
    /// Names and points may stand in two rows.
    void takeHeader()
    {
        static const auto notALevel = anyCase(
            R"(^(|weight(ing)?|(your |total |max )?(scores?|points|pts|marks?)( earned| possible)?|)"
            R"(total|comments?|notes?|remarks?|feedback|grade)\W*$)");
        static const auto describing = anyCase("^(description|definition)$");
        const QString corner = m_rows[1].cells.value(m_criteria);
        const bool twoRows = corner.isEmpty() || notALevel.match(corner).hasMatch();
        for (qsizetype i = m_criteria + 1; i < m_rows[0].cells.size(); ++i) {
            const QString title =
                (m_rows[0].cells[i] + u' ' + (twoRows ? m_rows[1].cells.value(i) : ""))
                    .simplified();
            if (describing.match(title).hasMatch())
                m_description = i;
            else if (!notALevel.match(title).hasMatch())
                m_columns.push_back(columnOf(i, title));
        }
        m_rows = m_rows.subspan(twoRows ? 2 : 1);
        m_described = std::ranges::any_of(
            m_rows, [&](const Row& row) { return filledAfter(row, m_criteria) > 1; });
    }

    /// The cell's first line is the name, less any "(20%)"; the rest describes it.
    Trait traitOf(const Row& row) const
    {
        static const auto worth = anyCase(R"( *\((x ?)?[\d.,]+ ?(%|x|)" + unit + R"()?\)|:$)");
        const QString cell = row.cells.value(m_criteria);
        return {cell.section(u'\n', 0, 0).remove(worth),
                (cell.section(u'\n', 1) + u'\n' + row.cells.value(m_description)).trimmed()};
    }

    std::vector<std::pair<double, LevelText>> levelsOf(const Row& row) const
    {
        static const auto stated = anyCase(R"((?|^\(?)" + figure + R"(\)?$|(?:^|\n|\())" + figure +
                                           unit + R"((?:\)|(?= *(?:$|[\n:–-])))))");
        std::vector<std::pair<double, LevelText>> levels;
        std::vector<std::pair<double, LevelText>> ownLevels;
        for (const Column& column : m_columns) {
            QString text = row.cells.value(column.index);
            if (column.points)
                levels.push_back({*column.points, {column.name, text}});
            if (const auto points = takePoints(text, stated))
                ownLevels.push_back({*points, {column.name, text}});
        }
        // Points in the row's own cells outrank those of the header.
        const auto described = std::ranges::count_if(m_columns, [&](const Column& column) {
            return !row.cells.value(column.index).isEmpty();
        });
        if (described > 1 && std::ssize(ownLevels) == described)
            return ownLevels;
        const auto unclear = std::ranges::find(m_columns, std::optional<double>(), &Column::points);
        if (unclear != m_columns.end())
            throw Error(Tr::tr("%1: It is not clear what “%2” is worth. Put the points after each "
                               "level’s name, as in “Developing (2)”, or remove the column.")
                            .arg(m_place.place(row), unclear->name.left(60)));
        return levels;
    }

    std::span<const Row> m_rows;
    Table m_place;
    QString m_title;
    qsizetype m_criteria = 0;
    qsizetype m_description = -1;
    std::vector<Column> m_columns;
    bool m_described = false;
};

} // namespace

Rubric rubricOfGrid(const Sheet& sheet, const QString& source)
{
    return Grid(sheet, source).rubric();
}

} // namespace traitmark
