#include "core/formats/marks_reader.h"

#include "core/formats/numbers.h"

#include <QRegularExpression>
#include <algorithm>
#include <utility>

namespace traitmark {
namespace {

QString pathKey(const QString& id)
{
    return id.normalized(QString::NormalizationForm_C).toCaseFolded().replace(u'\\', u'/');
}

QString withoutEnding(QString path)
{
    static const QRegularExpression ending(R"(\.[a-z]{2,8}$)");
    return path.remove(ending);
}

/// A spreadsheet drops the leading zeros of a number, and some programs add ".0".
QString numberKey(QString id)
{
    static const QRegularExpression number(R"(^0*(\d+)(\.0)?$)");
    return id.replace(number, "\\1");
}

QString describe(const Scale& scale)
{
    if (const auto step = scale.step())
        return Tr::tr("%1 to %2 in steps of %3")
            .arg(formatNumber(scale.min()), formatNumber(scale.max()), formatNumber(*step));
    QStringList levels;
    for (const double level : scale.levels())
        levels.append(formatNumber(level));
    return levels.join(", ");
}

/// The level that a cell gives, as a number or by its name.
double levelOf(const Table& table, const Row& row, const QString& cell, const Trait& trait)
{
    for (const auto value : {parseNumber(cell, u'.'), parseNumber(cell, u',')})
        if (const auto index = value ? trait.scale.indexOf(*value) : std::nullopt)
            return trait.scale.levels()[*index];
    for (const auto& [level, text] : trait.levels)
        if (text.name.compare(cell, Qt::CaseInsensitive) == 0)
            return level;
    throw Error(Tr::tr("%1: “%2” is not a level of “%3”, which runs %4.")
                    .arg(table.place(row), cell.left(60), trait.name, describe(trait.scale)));
}

} // namespace

QStringList essayIdHeaders()
{
    return {"id", "essay_id", "text_id", "file", "file name"};
}

EssayFinder::EssayFinder(std::span<const Essay> essays)
{
    for (std::size_t index = 0; index < essays.size(); ++index) {
        const Essay& essay = essays[index];
        const auto add = [&](int kind, const QString& key) {
            if (!key.isEmpty() && m_keys.at(kind).value(key, essays.size()) != index)
                m_keys.at(kind).insert(key, index);
        };
        const QString path = pathKey(essay.id);
        add(0, essay.id);
        for (const QString& name : {path, path.section(u'/', -1)}) {
            add(1, name);
            add(1, withoutEnding(name));
        }
        add(2, numberKey(withoutEnding(path.section(u'/', -1))));
        add(2, numberKey(pathKey(essay.student.id)));
        add(3, nameKey(essay.student.name));
    }
}

QList<std::size_t> EssayFinder::candidates(const QString& cell) const
{
    if (m_keys[0].contains(cell))
        return m_keys[0].values(cell);
    const std::array keys{pathKey(cell), numberKey(pathKey(cell)), nameKey(cell)};
    for (std::size_t kind = 1; kind < m_keys.size(); ++kind)
        if (m_keys.at(kind).contains(keys.at(kind - 1)))
            return m_keys.at(kind).values(keys.at(kind - 1));
    return {};
}

std::optional<std::size_t> EssayFinder::find(const QString& cell) const
{
    const QList<std::size_t> found = candidates(cell);
    return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

QString EssayFinder::failure(const QString& cell) const
{
    if (cell.isEmpty())
        return Tr::tr("The id is missing.");
    return candidates(cell).isEmpty()
               ? Tr::tr("No essay has the id “%1”.").arg(cell)
               : Tr::tr("“%1” could be more than one essay. Give the whole id.").arg(cell);
}

QString nameKey(const QString& name)
{
    QString plain = name.normalized(QString::NormalizationForm_D);
    plain.removeIf([](QChar c) { return c.isMark(); });
    return headerKey(plain.contains(u',') ? plain.section(u',', 1) + plain.section(u',', 0, 0)
                                          : plain);
}

std::vector<Problem> dropModelScores(Table& table)
{
    int dropped = 0;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        const QString& title = table.header[column];
        const auto source = title.isEmpty() ? std::nullopt : table.find({title + " source"});
        if (!source)
            continue;
        for (Row& row : table.rows)
            if (row.cells[*source].startsWith("model", Qt::CaseInsensitive))
                dropped += std::exchange(row.cells[column], {}).isEmpty() ? 0 : 1;
    }
    if (dropped == 0)
        return {};
    return {{table.source, Tr::tr("Scores that are the model’s were not taken as marks: %1. Where "
                                  "one is yours, write “teacher” in its source column.")
                               .arg(dropped)}};
}

MarksOfEssays readMarks(const QString& path, const Rubric& rubric, std::span<const Essay> essays)
{
    const QStringList ids =
        essayIdHeaders() + QStringList{"student id", "student", "student name", "name", "essay"};
    QStringList names;
    for (const Trait& trait : rubric.traits)
        names.append(trait.name);
    Table table = readTable(path, ids + names);
    const qsizetype idColumn = table.require(ids);
    std::vector<std::pair<const Trait*, qsizetype>> columns;
    for (const Trait& trait : rubric.traits) {
        // Either spelling of "organisation" will do.
        const QString key = headerKey(trait.name);
        if (const auto column = table.find({trait.name, QString(key).replace("isation", "ization"),
                                            QString(key).replace("ization", "isation")}))
            columns.emplace_back(&trait, *column);
    }
    if (columns.empty())
        throw Error(Tr::tr("%1: No column is named after a trait. The rubric has: %2. The table "
                           "has: %3.")
                        .arg(path, names.join(", "), table.header.join(", ").left(400)));

    const EssayFinder finder(essays);
    MarksOfEssays result{std::vector<Marks>(essays.size()), dropModelScores(table)};
    for (const Row& row : table.rows) {
        const auto blank = [&](const auto& column) { return isBlank(row.cells[column.second]); };
        if (std::ranges::all_of(columns, blank))
            continue;
        const auto essay = finder.find(row.cells[idColumn]);
        if (!essay) {
            result.problems.push_back({table.place(row), finder.failure(row.cells[idColumn])});
            continue;
        }
        for (const auto& [trait, column] : columns) {
            if (isBlank(row.cells[column]))
                continue;
            const double level = levelOf(table, row, row.cells[column], *trait);
            if (result.marks[*essay].emplace(trait->name, level).first->second != level)
                throw Error(Tr::tr("%1: An earlier row gives “%2” another mark for “%3”.")
                                .arg(table.place(row), row.cells[idColumn], trait->name));
        }
    }
    return result;
}

} // namespace traitmark
