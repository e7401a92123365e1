#pragma once

#include "app/command.h"
#include "core/formats/table_writer.h"
#include "core/workflow/exporting.h"

namespace traitmark {

/// Where a command's scores go, as --json and -o say.
class ScoresOutput {
public:
    static void declare(QCommandLineParser& parser);

    /// Throws, before any work is done, where the file could not be made or is one of `inputs`.
    ScoresOutput(const QCommandLineParser& parser, const QStringList& inputs);
    /// For a command that has no --json. An empty path is standard output.
    ScoresOutput(const QString& path, const QStringList& inputs);

    void write(const Rubric& rubric, std::span<const EssayRow> rows, JsonDetail detail) const;
    void write(const OutputTable& table) const;
    void write(const QByteArray& bytes) const;

private:
    QString m_path;
    bool m_json;
};

} // namespace traitmark
