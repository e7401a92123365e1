#include "app/commands.h"
#include "app/console.h"
#include "ui/language/language.h"

#include <QGuiApplication>
#include <cstdlib>
#include <memory>

using namespace traitmark;

namespace {

QString usage()
{
    QString text = Tr::tr("Usage: traitmark [PROJECT]   opens the window\n"
                          "       traitmark COMMAND [--help] ...\n\nCommands:\n");
    for (const Command& command : allCommands())
        text += QString("  %1%2\n").arg(command.name, -11).arg(command.summary);
    return text;
}

std::unique_ptr<QCoreApplication> applicationFor(const Command& command, int& argc, char** argv)
{
    if (!command.needsFonts)
        return std::make_unique<QCoreApplication>(argc, argv);
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

ExitCode runCommand(const Command& command, int argc, char** argv)
{
    const auto application = applicationFor(command, argc, argv);
    useLanguage("en");
    QStringList arguments = QCoreApplication::arguments();
    arguments.removeAt(1);

    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    const QCommandLineOption help({"h", "help"}, Tr::tr("Show this help."));
    parser.addOption(help);
    command.declare(parser);
    if (!parser.parse(arguments))
        throw Error(Tr::tr("%1 See traitmark %2 --help.").arg(parser.errorText(), command.name));
    if (!parser.isSet(help))
        return command.run(parser);
    print(parser.helpText().replace(arguments[0], "traitmark " + command.name).toUtf8());
    return ExitCode::AllDone;
}

ExitCode dispatch(int argc, char** argv)
{
    const QString first = argc > 1 ? argv[1] : "";
    for (const Command& command : allCommands()) {
        if (command.name == first)
            return runCommand(command, argc, argv);
    }
    if (first == "--version")
        print("traitmark " TRAITMARK_VERSION "\n");
    else if (first == "--help" || first == "-h")
        print(usage().toUtf8());
    else
        return runWindow(argc, argv);
    return ExitCode::AllDone;
}

} // namespace

int main(int argc, char** argv)
{
    prepareConsole();
    QCoreApplication::setOrganizationName("traitmark");
    QCoreApplication::setApplicationName("traitmark");
    QCoreApplication::setApplicationVersion(TRAITMARK_VERSION);
    ExitCode code = ExitCode::NothingDone;
    try {
        code = dispatch(argc, argv);
    } catch (const std::exception& error) {
        tell(error.what());
    }
    // All is written and closed by now, and libtorch would spend 60 ms taking itself apart.
    std::_Exit(static_cast<int>(code));
}
