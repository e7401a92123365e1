#include "app/commands.h"
#include "ui/shell/appearance.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <cstdlib>

namespace traitmark {

namespace {

/// Where it finds no display Qt would abort, with advice about its plug-ins.
void explainFailure(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/)
{
    if (type != QtFatalMsg)
        return;
    tell(Tr::tr("There is no display to open the window on. To score essays without one, run "
                "traitmark score FOLDER; see traitmark --help."));
    std::_Exit(static_cast<int>(ExitCode::NothingDone));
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

    const QtMessageHandler usual = qInstallMessageHandler(explainFailure);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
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
