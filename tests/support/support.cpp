#include "tests/support/support.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QProcess>

namespace traitmark::testing {

QString sourcePath(const QString& name)
{
    return TRAITMARK_SOURCE_DIR "/" + name;
}

QString dataPath(const QString& name)
{
    const QDir folder(qEnvironmentVariable("TRAITMARK_DATA", sourcePath("../shared/data")));
    return folder.exists(name) ? folder.absoluteFilePath(name) : QString();
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qUtf8Printable(path));
    return file.readAll();
}

QString writeFile(const QString& path, const QByteArray& bytes)
{
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qUtf8Printable(path));
    return path;
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const std::exception& error) {
        return error.what();
    }
    return {};
}

Outcome runTraitmark(const QStringList& arguments, const QStringList& environment)
{
    auto variables = QProcessEnvironment::systemEnvironment();
    for (const QString& setting : environment)
        variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(QCoreApplication::applicationDirPath() + "/traitmark", arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace traitmark::testing
