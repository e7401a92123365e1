#include "app/training_options.h"

#include "app/command.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtMath>

namespace traitmark {
namespace {

/// NAME=VALUE, where a value that is not JSON is text.
std::string jsonOf(const QStringList& settings)
{
    QJsonObject object;
    for (const QString& setting : settings) {
        const QString text = setting.section('=', 1);
        const QJsonValue value = QJsonDocument::fromJson('[' + text.toUtf8() + ']')[0];
        object[setting.section('=', 0, 0)] = value.isUndefined() ? text : value;
    }
    return QJsonDocument(object).toJson().toStdString();
}

} // namespace

void declareTraining(QCommandLineParser& parser)
{
    parser.addPositionalArgument("PROJECT",
                                 Tr::tr("A project with essays that people have rated."));
    parser.addOptions({
        {"recipe",
         Tr::tr("%1, or a JSON file. By default, one that suits the ratings.")
             .arg(recipeNames().join(", ")),
         "NAME|FILE"},
        {"set", Tr::tr("Change one setting of the recipe. May repeat."), "NAME=VALUE"},
        {"rubric", Tr::tr("Use only assignments with this rubric. May repeat."), "NAME"},
        {"dev", Tr::tr("The column that is 1 for the essays that stop and calibrate training."),
         "COLUMN"},
    });
}

TrainingSetUp setUpTraining(const QCommandLineParser& parser, const QString& modelName)
{
    if (parser.positionalArguments().size() != 1)
        throw Error(Tr::tr("Name one project."));
    Project project(parser.positionalArguments().first());
    const std::vector<RatedAssignment> rated = loadRated(project, parser.values("rubric"));
    const RecipeChoice choice = parser.isSet("recipe")
                                    ? RecipeChoice{readRecipe(parser.value("recipe"))}
                                    : chooseRecipe(rated);
    const Recipe recipe = choice.recipe.with(jsonOf(parser.values("set")));
    checkTrainable(rated, recipe);
    if (!choice.reason.isEmpty())
        tell(choice.reason);

    Preparer preparer({modelName.toStdString(), recipe}, consoleProgress());
    Corpus corpus = prepareCorpus(rated, preparer, consoleProgress());
    std::ranges::for_each(corpus.notes, tell);
    return {std::move(preparer), std::move(corpus)};
}

TrainingListener consoleTraining(const QString& label, int epochs)
{
    struct Pace {
        QElapsedTimer clock;
        double start = 0;
        bool told = false;
        double loss = 0;
        int steps = 0;
    };
    return {consoleProgress(), [=, pace = Pace()](const TrainingPoint& point) mutable {
                if (!pace.clock.isValid()) {
                    pace.clock.start();
                    pace.start = point.at;
                }
                if (!pace.told && pace.clock.hasExpired(10'000)) {
                    const double rate = pace.clock.elapsed() / (point.at - pace.start);
                    tell(label + Tr::tr("About %n minute(s) to go.", nullptr,
                                        qCeil(rate * (epochs - point.at) / 60'000)));
                    pace.told = true;
                }
                pace.loss += point.loss;
                ++pace.steps;
                if (point.devAgreement) {
                    tell(label + Tr::tr("Epoch %1 of %2: loss %3, dev QWK %4")
                                     .arg(point.at)
                                     .arg(epochs)
                                     .arg(std::exchange(pace.loss, 0) / pace.steps, 0, 'f', 3)
                                     .arg(*point.devAgreement, 0, 'f', 3));
                    pace.steps = 0;
                }
            }};
}

} // namespace traitmark
