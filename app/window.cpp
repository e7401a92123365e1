#include "app/commands.h"
#include "core/store/project_thread.h"
#include "ui/language/language.h"
#include "ui/language/language_menu.h"
#include "ui/shared/appearance.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <cstdlib>
#include <optional>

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

/// Shows the window until it is closed. Gives what to open in the next one, if that is wanted.
std::optional<QStringList> showWindow(const QStringList& paths)
{
    applyChosenLanguage();
    applyAppearance();
    QStringList lastOpen;
    Session session;
    QObject::connect(&session, &Session::closing, [&] {
        lastOpen = session.store() ? QStringList(session.store()->path()) : QStringList();
    });
    MainWindow window(session);
    window.show();
    window.take(paths);
    return QApplication::exec() == languageChanged ? std::optional(lastOpen) : std::nullopt;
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
    while (const auto again = showWindow(paths))
        paths = *again;
    return ExitCode::AllDone;
}

} // namespace traitmark
