#include "app/scores_output.h"

#include "core/formats/essay_reader.h"
#include "core/formats/files.h"
#include "core/formats/table.h"
#include "core/store/project.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>

namespace traitmark {
namespace {

bool isJsonName(const QString& path)
{
    return path.endsWith(".json", Qt::CaseInsensitive);
}

/// Of the files in a folder of essays, only earlier results may be replaced.
bool wouldOverwrite(const QFileInfo& output, const QFileInfo& input)
{
    if (!output.exists() || !input.exists())
        return false;
    const QString path = output.canonicalFilePath();
    if (!input.isDir())
        return path == input.canonicalFilePath();
    return path.startsWith(input.canonicalFilePath() + '/') && !isJsonName(path) &&
           (!isTableName(path) || !readEssays({path}).essays.empty());
}

} // namespace

void ScoresOutput::declare(QCommandLineParser& parser)
{
    parser.addOption({"json", Tr::tr("Give JSON instead of CSV.")});
    parser.addOption({{"o", "output"},
                      Tr::tr("Write a .csv, .tsv, .xlsx or .json file instead of printing."),
                      "FILE"});
}

ScoresOutput::ScoresOutput(const QCommandLineParser& parser, const QStringList& inputs)
    : ScoresOutput(parser.value("output"), inputs)
{
    m_json = m_json || parser.isSet("json");
}

ScoresOutput::ScoresOutput(const QString& path, const QStringList& inputs)
    : m_path(path), m_json(isJsonName(path))
{
    if (m_path.isEmpty())
        return;
    const QFileInfo output(m_path);
    if (std::ranges::any_of(
            inputs, [&](const QString& input) { return wouldOverwrite(output, QFileInfo(input)); }))
        throw Error(Tr::tr("%1 is one of the inputs. Choose another file for -o.").arg(m_path));
    if (Project::isProject(m_path))
        throw Error(Tr::tr("-o writes a table of scores. To make a project, use import."));
    if (output.isDir())
        throw Error(Tr::tr("%1 is a folder. Name a file for -o.").arg(m_path));
    if (!output.absoluteDir().exists())
        throw Error(Tr::tr("%1: There is no such folder.").arg(output.path()));
}

void ScoresOutput::write(const Rubric& rubric, std::span<const EssayRow> rows,
                         JsonDetail detail) const
{
    if (m_path.isEmpty())
        print(m_json ? scoresAsJson(rubric, rows, detail) : scoresAsCsv(rubric, rows));
    else if (m_json)
        writeAtomically(m_path, scoresAsJson(rubric, rows, detail));
    else
        exportScores(m_path, rubric, rows);
}

void ScoresOutput::write(const OutputTable& table) const
{
    if (m_json)
        throw Error(Tr::tr("This table can be CSV, TSV or .xlsx, but not JSON."));
    if (m_path.isEmpty())
        print(plainCsv(table));
    else
        writeTable(m_path, table);
}

void ScoresOutput::write(const QByteArray& bytes) const
{
    if (m_path.isEmpty())
        print(bytes);
    else
        writeAtomically(m_path, bytes);
}

} // namespace traitmark
