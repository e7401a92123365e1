#include "app/commands.h"
#include "app/training_options.h"
#include "core/formats/files.h"

#include <QDir>
#include <QFileInfo>

namespace traitmark {
namespace {

void declare(QCommandLineParser& parser)
{
    declareTraining(parser);
    parser.addOptions({
        {{"o", "output"}, Tr::tr("The model file to write, such as essays.tmodel."), "FILE"},
        {"name", Tr::tr("What scores call the model. By default, its file's name."), "NAME"},
    });
}

ExitCode run(const QCommandLineParser& parser)
{
    const QFileInfo output(parser.value("output"));
    if (output.suffix() != "tmodel")
        throw Error(Tr::tr("Name the model file with -o, ending in .tmodel."));
    if (!QFileInfo(output.absolutePath()).isWritable())
        throw Error(Tr::tr("Cannot write in the folder %1.").arg(output.absolutePath()));
    const auto [preparer, corpus] = setUpTraining(
        parser, parser.isSet("name") ? parser.value("name") : output.completeBaseName());

    const Model model = trainModel(corpus, preparer, splitForTraining(corpus, parser.value("dev")),
                                   consoleTraining({}, preparer.card().recipe.epochs));
    writeAtomically(output.filePath(), QByteArray::fromStdString(model.bytes()));
    const ModelCard& card = model.card();
    tell(Tr::tr("Wrote %1: %2 traits from %3 essays. QWK on the %4 dev essays is %5; they chose "
                "and calibrated the model, so use `traitmark evaluate` for a figure to report.")
             .arg(output.filePath())
             .arg(card.traits.size())
             .arg(card.trainingEssays)
             .arg(card.devEssays)
             .arg(card.devAgreement, 0, 'f', 3));
    return ExitCode::AllDone;
}

} // namespace

Command trainCommand()
{
    return {"train", Tr::tr("Train a model on a project's human ratings."), declare, run};
}

} // namespace traitmark
