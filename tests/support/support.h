#pragma once

#include <QByteArray>
#include <QProcessEnvironment>
#include <QStringList>
#include <functional>

namespace traitmark::testing {

/// A path within the checkout, such as "tests/formats/fixtures".
QString sourcePath(const QString& name);

/// A file of the corpora, which are in TRAITMARK_DATA or else ../shared/data. Empty where it is
/// absent: the test then skips.
QString dataPath(const QString& name);

QByteArray readFile(const QString& path);
/// Makes the file's folder too, and gives the path back.
QString writeFile(const QString& path, const QByteArray& bytes);

/// The message of the exception that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

struct Outcome {
    int exitCode = 0;
    QByteArray output;
    QString messages;
};

/// Runs the real program. Its test needs add_dependencies(... traitmark).
Outcome runTraitmark(const QStringList& arguments, const QStringList& environment = {});

} // namespace traitmark::testing
