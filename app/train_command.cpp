#include "app/commands.h"
#include "app/training_options.h"
#include "core/formats/files.h"

#include <QFileInfo>

namespace traitmark {
namespace {

void declare(QCommandLineParser& parser)
{
    declareTraining(parser);
    parser.addOptions({
        {{"o", "output"},
         Tr::tr("A model file to write, such as essays.tmodel. Without one, the "
                "model joins those of traitmark models."),
         "FILE"},
        {"name", Tr::tr("What scores call the model. By default, its file's name."), "NAME"},
    });
}

/// Throws now what would otherwise fail once the work is done.
QString checkedName(const QCommandLineParser& parser)
{
    if (!parser.isSet("output")) {
        if (!parser.isSet("name"))
            throw Error(Tr::tr("Name the model with --name, or its file with -o."));
        checkNewModel(parser.value("name"));
        return parser.value("name").simplified();
    }
    const QFileInfo output(parser.value("output"));
    if (output.suffix() != "tmodel")
        throw Error(Tr::tr("Name the model file with -o, ending in .tmodel."));
    if (!QFileInfo(output.absolutePath()).isWritable())
        throw Error(Tr::tr("Cannot write in the folder %1.").arg(output.absolutePath()));
    return parser.isSet("name") ? parser.value("name") : output.completeBaseName();
}

void keep(const QCommandLineParser& parser, const Model& model)
{
    if (parser.isSet("output")) {
        writeAtomically(parser.value("output"), QByteArray::fromStdString(model.bytes()));
        tell(Tr::tr("Wrote %1.").arg(parser.value("output")));
    } else {
        tell(Tr::tr("Added \"%1\" to your models.").arg(addModel(model.bytes()).name));
    }
    const ModelCard& card = model.card();
    tell(Tr::tr("It learned from %1 essays. QWK on the %2 dev essays is %3; they chose and "
                "calibrated the model, so use `traitmark evaluate` for a figure to report.")
             .arg(card.trainingEssays)
             .arg(card.devEssays)
             .arg(card.devAgreement, 0, 'f', 3));
}

ExitCode run(const QCommandLineParser& parser)
{
    const QString name = parser.isSet("estimate") ? QString() : checkedName(parser);
    if (const auto training = setUpTraining(parser, {name}))
        trainOnConsole(parser, *training, [&](auto, const Model& model) { keep(parser, model); });
    return ExitCode::AllDone;
}

} // namespace

Command trainCommand()
{
    return {"train", Tr::tr("Train a model on a project's human ratings."), declare, run};
}

} // namespace traitmark
