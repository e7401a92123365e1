#include "app/commands.h"
#include "ui/shell/appearance.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>

namespace traitmark {

namespace {

/// Qt aborts where it finds no display, so this is asked first.
bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace

ExitCode runWindow(int& argc, char** argv)
{
    QStringList paths;
    for (const char* argument : std::span(argv, argc).subspan(1)) {
        paths.append(QString::fromLocal8Bit(argument));
        if (!QFileInfo::exists(paths.back()))
            throw Error(Tr::tr("\"%1\" is neither a command nor a file. See traitmark --help.")
                            .arg(paths.back()));
    }
    if (!hasDisplay())
        throw Error(Tr::tr("There is no display to open the window on. To score essays without "
                           "one, run traitmark score FOLDER; see traitmark --help."));

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Traitmark");
    applyAppearance();
    Session session;
    MainWindow window(session);
    window.show();
    window.take(paths);
    QApplication::exec();
    return ExitCode::AllDone;
}

} // namespace traitmark
