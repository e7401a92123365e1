#include "core/workflow/exporting.h"

#include "core/domain/error.h"
#include "core/formats/files.h"
#include "core/formats/table_writer.h"
#include "core/store/project.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

/// Fixed words, for programs as well as people.
QString sourceName(const Standing& standing)
{
    switch (standing.source) {
    case Standing::Source::Teacher:
        return "teacher";
    case Standing::Source::Raters:
        return "raters";
    case Standing::Source::Accepted:
        return "model (accepted)";
    case Standing::Source::Model:
        break;
    }
    return standing.provisional ? "model (provisional)" : "model";
}

double rounded(double value)
{
    return std::round(value * 1e6) / 1e6;
}

/// A person's score has no interval; one that was accepted keeps the model's, widened to hold it.
Score scoreOf(const EssayRow& row, const Trait& trait, const Standing& standing)
{
    const double level = trait.scale.nearest(standing.level);
    Score score{level, standing.level, standing.level, standing.level};
    const auto models = row.scores.traits.find(trait.name);
    if (standing.source >= Standing::Source::Accepted && models != row.scores.traits.end())
        score = models->second;
    return {rounded(level), rounded(score.raw), rounded(std::min(score.low, level)),
            rounded(std::max(score.high, level))};
}

QStringList flagKinds(const EssayRow& row)
{
    QStringList kinds;
    for (const Flag& flag : row.scores.flags)
        kinds << flag.kind;
    if (row.marksOutdated)
        kinds << "resubmitted_since_marked";
    kinds.removeDuplicates();
    return kinds;
}

QJsonObject jsonOf(const Rubric& rubric, const EssayRow& row, JsonDetail detail)
{
    QJsonObject scores;
    for (const Trait& trait : rubric.traits) {
        const auto standing = row.standing(trait.name);
        if (!standing)
            continue;
        const Score score = scoreOf(row, trait, *standing);
        QJsonObject entry{
            {"score", score.level}, {"raw", score.raw}, {"low", score.low}, {"high", score.high}};
        if (detail == JsonDetail::Full)
            entry["source"] = sourceName(*standing);
        scores[trait.name] = entry;
    }
    QJsonObject json{{"id", row.id},
                     {"student", row.student.name.isEmpty() ? row.student.id : row.student.name},
                     {"words", row.scores.words},
                     {"model", row.scores.model},
                     {"flags", QJsonArray::fromStringList(flagKinds(row))},
                     {"scores", scores}};
    if (detail == JsonDetail::Full) {
        json["student_id"] = row.student.id;
        json["class"] = row.className;
        json["precision"] = row.scores.precision;
        json["comment"] = row.comment;
    }
    return json;
}

OutputTable tableOfScores(const Rubric& rubric, std::span<const EssayRow> rows)
{
    OutputTable table{{}, std::vector<std::vector<Cell>>(rows.size())};
    const auto column = [&](const QString& name, const auto& cellOf) {
        table.header << name;
        for (std::size_t i = 0; i < rows.size(); ++i)
            table.rows[i].emplace_back(cellOf(rows[i]));
    };
    const auto columnIfUsed = [&](const QString& name, const auto& textOf) {
        if (std::ranges::any_of(rows, [&](const EssayRow& row) { return !textOf(row).isEmpty(); }))
            column(name, textOf);
    };
    column("id", [](const EssayRow& row) { return row.id; });
    column("student", [](const EssayRow& row) { return row.student.name; });
    columnIfUsed("student_id", [](const EssayRow& row) { return row.student.id; });
    columnIfUsed("class", [](const EssayRow& row) { return row.className; });
    column("words", [](const EssayRow& row) {
        return row.scores.model.isEmpty() ? Cell() : Cell(1.0 * row.scores.words);
    });
    for (const Trait& trait : rubric.traits) {
        column(trait.name, [&](const EssayRow& row) {
            const auto standing = row.standing(trait.name);
            return standing ? Cell(rounded(standing->level)) : Cell();
        });
    }
    column("model", [](const EssayRow& row) { return row.scores.model; });
    column("flags", [](const EssayRow& row) { return flagKinds(row).join(' '); });
    for (const Trait& trait : rubric.traits) {
        column(trait.name + " source", [&](const EssayRow& row) {
            const auto standing = row.standing(trait.name);
            return standing ? sourceName(*standing) : QString();
        });
    }
    columnIfUsed("comment", [](const EssayRow& row) { return row.comment; });
    return table;
}

} // namespace

QByteArray scoresAsCsv(const Rubric& rubric, std::span<const EssayRow> rows)
{
    return plainCsv(tableOfScores(rubric, rows));
}

QByteArray scoresAsJson(const Rubric& rubric, std::span<const EssayRow> rows, JsonDetail detail)
{
    // One essay a line, which also spares holding a large class twice.
    QByteArray json = "[";
    for (const EssayRow& row : rows) {
        json += &row == rows.data() ? "\n" : ",\n";
        json += QJsonDocument(jsonOf(rubric, row, detail)).toJson(QJsonDocument::Compact);
    }
    return json + "\n]\n";
}

void exportScores(const QString& path, const Rubric& rubric, std::span<const EssayRow> rows)
{
    if (Project::isProject(path))
        throw Error(Tr::tr("%1 is the name of a project. Choose another file.").arg(path));
    if (path.endsWith(".json", Qt::CaseInsensitive))
        writeAtomically(path, scoresAsJson(rubric, rows, JsonDetail::Full));
    else
        writeTable(path, tableOfScores(rubric, rows));
}

} // namespace traitmark
