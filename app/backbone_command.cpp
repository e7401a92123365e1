#include "app/commands.h"
#include "core/hub/offline.h"
#include "core/scoring/scorer.h"

#include <QDir>

namespace traitmark {
namespace {

void declare(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "ACTION", Tr::tr("save: copy the backbone to FOLDER, downloading it if need be.\n"
                         "install: check the copy in FOLDER, and install it here.\n"
                         "find: print the folder of the copy that is used here."));
    parser.addPositionalArgument("FOLDER", Tr::tr("Such as a memory stick."), "[FOLDER]");
    parser.addOptions(
        {{"model", Tr::tr("The model that needs it: starter, the default, arabic, or your own."),
          "NAME|FILE", "starter"},
         {"all-users", Tr::tr("Install it for everyone on this computer, as an administrator.")}});
}

QString findCopy(const ModelInfo& model)
{
    QString folder = findFiles(model.backbone, model.backboneFiles);
    if (folder.isEmpty())
        throw Error(Tr::tr("The backbone %1 is not on this computer.").arg(model.backbone));
    return folder;
}

ExitCode run(const QCommandLineParser& parser)
{
    const QStringList words = parser.positionalArguments();
    const QString action = words.value(0);
    const bool copying = action == "save" || action == "install";
    const bool known = copying ? words.size() == 2 : words == QStringList("find");
    if (!known || (parser.isSet("all-users") && action != "install"))
        throw Error(Tr::tr("Give save FOLDER, install FOLDER [--all-users] or find. See traitmark "
                           "backbone --help."));
    const ModelInfo model = Scorer::describe(parser.value("model"));
    if (model.backbone.isEmpty())
        throw Error(Tr::tr("The model \"%1\" needs no backbone.").arg(model.name));

    QString folder;
    if (action == "save")
        folder = saveBackbone(model.backbone, model.backboneFiles, words[1], consoleProgress());
    else if (action == "install")
        folder =
            installBackbone(model.backbone, model.backboneFiles, words[1],
                            parser.isSet("all-users") ? Users::All : Users::Me, consoleProgress());
    else
        folder = findCopy(model);
    print(QDir::toNativeSeparators(folder).toUtf8() + '\n');
    return ExitCode::AllDone;
}

} // namespace

Command backboneCommand()
{
    return {"backbone", Tr::tr("Takes a model's download to a computer without internet."), declare,
            run};
}

} // namespace traitmark
