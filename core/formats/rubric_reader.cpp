#include "core/formats/rubric_reader.h"

#include "core/domain/folders.h"
#include "core/formats/document_formats.h"
#include "core/formats/files.h"
#include "core/formats/numbers.h"
#include "core/formats/rubric_layouts.h"
#include "core/formats/table_writer.h"

#include <QFileInfo>

namespace traitmark {
namespace {

const QStringList traitHeaders{"trait", "min", "max", "step", "text", "minimum", "maximum"};
const QStringList canvasHeaders{"Criteria Name", "Rating Name", "Rating Points"};

Rubric rubricOf(const Sheet& sheet, const QString& source)
{
    Rubric rubric;
    if (expectedHeaders(sheet, canvasHeaders) == canvasHeaders.size())
        rubric = rubricOfCanvasSheet(sheet, source);
    else if (expectedHeaders(sheet, traitHeaders) >= 2)
        rubric = rubricOfTraitTable(tableOf(sheet, source, traitHeaders));
    else
        rubric = rubricOfGrid(sheet, source);
    if (rubric.traits.empty())
        throw Error(Tr::tr("%1: The rubric has no traits.").arg(source));
    return rubric;
}

Rubric readRubricFile(const QString& path)
{
    const QByteArray bytes = naming(path, [&] { return readBytes(path, limits::markupBytes); });
    Rubric rubric = rubricOf(parseSheet(bytes, path, traitHeaders + canvasHeaders), path);
    if (rubric.name.isEmpty())
        rubric.name = QFileInfo(path).completeBaseName();
    return rubric;
}

} // namespace

std::vector<RubricTemplate> rubricTemplates()
{
    std::vector<RubricTemplate> templates;
    for (const Row& row : readTable(resourcePath("rubrics/index.csv")).rows) {
        templates.push_back({row.cells[0], row.cells[2],
                             readRubricFile(resourcePath("rubrics/" + row.cells[0] + ".csv"))});
        templates.back().rubric.name = row.cells[1];
    }
    return templates;
}

Rubric defaultRubric()
{
    return rubricTemplates().front().rubric;
}

Rubric readRubric(const QString& nameOrPath)
{
    const QFileInfo file(nameOrPath);
    if (file.exists() && !file.isDir())
        return readRubricFile(nameOrPath);
    QStringList names;
    for (const RubricTemplate& each : rubricTemplates()) {
        if (nameOrPath.isEmpty() || headerKey(each.name) == headerKey(nameOrPath) ||
            headerKey(each.rubric.name) == headerKey(nameOrPath))
            return each.rubric;
        names.append(each.name);
    }
    throw Error(Tr::tr("There is no rubric file or template “%1”. The templates are: %2.")
                    .arg(nameOrPath, names.join(", ")));
}

Rubric parsePastedRubric(const QString& text, const QString& html)
{
    const QString source = Tr::tr("The pasted table");
    // A word processor's plain text loses the cells; its HTML keeps them.
    Sheet sheet;
    for (const QStringList& cells : htmlRows(html))
        sheet.rows.push_back({int(sheet.rows.size()) + 1, cells});
    if (sheet.rows.empty())
        sheet = parseSheet(text.toUtf8(), source, traitHeaders + canvasHeaders);
    return rubricOf(sheet, source);
}

void writeRubric(const QString& path, const Rubric& rubric)
{
    OutputTable table{{"trait", "min", "max", "step", "text", "levels"}, {}};
    for (const Trait& trait : rubric.traits) {
        QStringList text{trait.description};
        for (const auto& [value, level] : trait.levels)
            text.append(formatNumber(value) +
                        (level.name.isEmpty() ? "" : " (" + level.name + u')') + ": " +
                        level.description);
        QStringList points;
        for (const double value : trait.scale.levels())
            points.append(formatNumber(value));
        const auto step = trait.scale.step();
        table.rows.push_back({trait.name, trait.scale.min(), trait.scale.max(),
                              step.value_or(qQNaN()), text.join(u'\n').trimmed(),
                              step ? QString() : points.join("; ")});
    }
    writeTable(path, table);
}

} // namespace traitmark
