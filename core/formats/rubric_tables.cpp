#include "core/domain/error.h"
#include "core/formats/numbers.h"
#include "core/formats/rubric_layouts.h"

#include <QRegularExpression>
#include <algorithm>

namespace traitmark {
namespace {

/// Lines such as "Score 4: ..." and "4 (Strong): ..." begin a level's description, which runs to
/// the next such line or a blank one. The rest describes the trait.
void takeText(Trait& trait, QString text)
{
    const auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression runOn(R"((?<=[.;]) +(?=(score|level)( point)? \d+:))", anyCase);
    static const QRegularExpression opening(
        R"(^(?:(?:score|level|band)(?: point| of)? *)?(-?\d+(?:[.,]\d+)?)(?: ?(?:points?|pts))?)"
        R"( *(?:\((.*?)\))?(?: *[:=]| +[-–—](?= ))(.*)$)",
        anyCase);
    QString* current = &trait.description;
    for (const QString& line : text.replace(QChar::Nbsp, u' ').replace(runOn, "\n").split(u'\n')) {
        const auto match = opening.match(line.trimmed());
        const auto value = parseNumber(match.captured(1), u'.');
        const auto index = value ? trait.scale.indexOf(*value) : std::nullopt;
        if (index) {
            LevelText& level = trait.levels[trait.scale.levels()[*index]];
            level.name = match.captured(2);
            current = &level.description;
        } else if (line.trimmed().isEmpty()) {
            current = &trait.description;
            continue;
        }
        const QString words = (index ? match.captured(3) : line).trimmed();
        *current += current->isEmpty() || words.isEmpty() ? words : u'\n' + words;
    }
}

/// "0; 10; 15; 20"
std::optional<Scale> scaleOfList(const QString& list)
{
    std::vector<double> points;
    for (const QString& item : list.split(u';'))
        points.push_back(parseNumber(item).value_or(qQNaN()));
    return Scale::ofPoints(points);
}

} // namespace

Rubric rubricOfTraitTable(const Table& table)
{
    const qsizetype name = table.require({"trait", "criterion", "criteria"});
    const auto mins = table.numbers(table.require({"min", "minimum"}));
    const auto maxes = table.numbers(table.require({"max", "maximum"}));
    const auto stepColumn = table.find({"step"});
    const auto steps = stepColumn ? table.numbers(*stepColumn) : decltype(mins)(mins.size());
    const auto text = table.find({"text", "description"});
    const auto levels = table.find({"levels"});

    Rubric rubric;
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        const Row& row = table.rows[i];
        // A last row that adds the others up is no trait: it would count every point twice.
        if (i > 0 && i + 1 == table.rows.size() && headerKey(row.cells[name]) == "total")
            break;
        const bool listed = levels && !steps[i] && !row.cells[*levels].isEmpty();
        const auto scale = listed ? scaleOfList(row.cells[*levels])
                                  : Scale::even(mins[i].value_or(qQNaN()),
                                                maxes[i].value_or(qQNaN()), steps[i].value_or(1));
        if (!scale)
            throw Error(Tr::tr("%1: “%2” needs a min below its max, and a step that leads exactly "
                               "from one to the other in at most %3 levels.")
                            .arg(table.place(row), row.cells[name].left(60),
                                 QString::number(Scale::maxLevels)));
        Trait trait{.name = row.cells[name], .scale = *scale};
        if (text)
            takeText(trait, row.cells[*text]);
        addTrait(rubric, std::move(trait), table.place(row));
    }
    return rubric;
}

Rubric rubricOfCanvasSheet(const Sheet& sheet, const QString& source)
{
    Rubric rubric;
    std::optional<Table> columns;
    for (const Row& row : sheet.rows) {
        if (!columns) {
            if (const Table table{source, row.cells, {}}; table.find({"Criteria Name"}))
                columns = table;
            continue;
        }
        const auto cell = [&](const QString& header) {
            return row.cells.value(columns->find({header}).value_or(-1));
        };
        const QString place = columns->place(row);
        if (const QString name = cell("Rubric Name"); rubric.name.isEmpty())
            rubric.name = name;
        else if (!name.isEmpty() && name != rubric.name)
            throw Error(Tr::tr("%1: A second rubric, “%2”, begins here. Keep one in the file.")
                            .arg(place, name));

        std::vector<std::pair<double, LevelText>> levels;
        const auto first =
            std::ranges::find(std::as_const(columns->header), "ratingname", headerKey);
        for (qsizetype at = first - columns->header.cbegin(); at < row.cells.size(); at += 3) {
            if (row.cells.mid(at, 3).join(QString()).isEmpty())
                continue;
            const auto points = parseNumber(row.cells.value(at + 2));
            if (!points)
                throw Error(Tr::tr("%1: The rating “%2” has no number for its points.")
                                .arg(place, row.cells[at]));
            levels.push_back({*points, {row.cells[at], row.cells[at + 1]}});
        }
        addTrait(rubric, {cell("Criteria Name"), cell("Criteria Description")}, levels, place);
    }
    return rubric;
}

void addTrait(Rubric& rubric, Trait trait, const QString& place)
{
    trait.name = trait.name.simplified();
    if (trait.name.isEmpty())
        throw Error(Tr::tr("%1: The trait has no name.").arg(place));
    if (rubric.find(trait.name))
        throw Error(Tr::tr("%1: There is already a trait “%2”.").arg(place, trait.name));
    if (rubric.traits.size() >= 100)
        throw Error(Tr::tr("%1: A rubric may have at most 100 traits.").arg(place));
    rubric.traits.push_back(std::move(trait));
}

void addTrait(Rubric& rubric, Trait trait, const std::vector<std::pair<double, LevelText>>& levels,
              const QString& place)
{
    std::vector<double> points;
    for (const auto& [value, text] : levels) {
        points.push_back(value);
        if (text != LevelText())
            trait.levels[value] = text;
    }
    const auto scale = Scale::ofPoints(points);
    if (!scale || scale->size() != levels.size())
        throw Error(Tr::tr("%1: “%2” needs at least two levels, each with points of its own.")
                        .arg(place, trait.name.left(60)));
    trait.scale = *scale;
    addTrait(rubric, std::move(trait), place);
}

} // namespace traitmark
