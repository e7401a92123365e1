#include "app/training_options.h"

#include "app/command.h"
#include "core/training/recipes.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <cmath>
#include <csignal>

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

RecipeChoice recipeFor(const QCommandLineParser& parser, const std::vector<RatedAssignment>& rated)
{
    if (parser.isSet("from") && parser.isSet("recipe"))
        throw Error(Tr::tr("With --from, the recipe is that model's."));
    if (parser.isSet("from"))
        return chooseAddition(findModel(parser.value("from")).card);
    return parser.isSet("recipe") ? RecipeChoice{readRecipe(parser.value("recipe"))}
                                  : chooseRecipe(rated);
}

std::chrono::milliseconds checkpointInterval(const QCommandLineParser& parser)
{
    if (!parser.isSet("checkpoint"))
        return TrainingListener().checkpointInterval;
    const double seconds = parser.value("checkpoint").toDouble();
    if (std::isnan(seconds) || seconds <= 0 || seconds > 1e6)
        throw Error(Tr::tr("--checkpoint must be a number of seconds."));
    return std::chrono::milliseconds(qRound64(seconds * 1000));
}

/// The first interrupt asks for a stop, and a second ends the program at once.
std::stop_token stopOnInterrupt()
{
    static std::stop_source interrupt;
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int raised) {
            std::signal(raised, SIG_DFL);
            interrupt.request_stop(); // NOLINT(bugprone-signal-handler): it has no callbacks.
        });
    }
    return interrupt.get_token();
}

/// Puts a run's news into words.
class Narrator {
public:
    explicit Narrator(const TrainingRun& run) : m_run(run), m_losses(run.folds().size()) {}

    void resume(std::size_t fold, const std::vector<TrainingPoint>& curve) const
    {
        say(fold,
            Tr::tr("Going on from epoch %1 of a stopped run.").arg(curve.back().at, 0, 'f', 1));
    }

    void step(std::size_t fold, const TrainingPoint& point)
    {
        auto& [sum, steps] = m_losses[fold];
        sum += point.loss;
        ++steps;
        if (!point.devAgreement)
            return;
        say(fold, Tr::tr("Epoch %1 of %2: loss %3, dev QWK %4")
                      .arg(point.at)
                      .arg(m_run.order().recipe.epochs)
                      .arg(sum / steps, 0, 'f', 3)
                      .arg(*point.devAgreement, 0, 'f', 3));
        m_losses[fold] = {};
    }

private:
    void say(std::size_t fold, const QString& news) const
    {
        tell(m_run.order().folds ? Tr::tr("Fold %1. %2").arg(m_run.folds()[fold].name, news)
                                 : news);
    }

    const TrainingRun& m_run;
    std::vector<std::pair<double, int>> m_losses;
};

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
        {"from", Tr::tr("Add the new prompts to this MLPAS model."), "MODEL"},
        {"estimate", Tr::tr("Only tell how long it would take.")},
        {"checkpoint", Tr::tr("How often to save the run. By default, every 120 seconds."),
         "SECONDS"},
    });
}

std::optional<TrainingRun> setUpTraining(const QCommandLineParser& parser, TrainingOrder order)
{
    if (parser.positionalArguments().size() != 1)
        throw Error(Tr::tr("Name one project."));
    checkpointInterval(parser);
    Project project(parser.positionalArguments().first());
    std::vector<RatedAssignment> rated = loadRated(project, parser.values("rubric"));
    const RecipeChoice choice = recipeFor(parser, rated);
    order.recipe = choice.recipe.with(jsonOf(parser.values("set")));
    order.base = parser.value("from");
    order.devColumn = parser.value("dev");
    checkOrder(rated, order);
    if (!choice.reason.isEmpty())
        tell(choice.reason);

    TrainingRun run(std::move(rated), std::move(order), consoleProgress());
    const Forecast forecast = run.forecast({});
    std::ranges::for_each(forecast.notes, tell);
    if (parser.isSet("estimate")) {
        print(forecast.text().toUtf8() + '\n');
        return std::nullopt;
    }
    tell(forecast.text());
    run.read(consoleProgress());
    for (const QString& note : run.corpus().notes) {
        if (!forecast.notes.contains(note))
            tell(note);
    }
    return run;
}

void trainOnConsole(const QCommandLineParser& parser, const TrainingRun& run,
                    const std::function<void(std::size_t, const Model&)>& take)
{
    Narrator narrator(run);
    try {
        run.train({{consoleProgress().listener, stopOnInterrupt()},
                   std::bind_front(&Narrator::step, &narrator),
                   std::bind_front(&Narrator::resume, &narrator),
                   tell,
                   checkpointInterval(parser)},
                  take);
    } catch (const Cancelled&) {
        throw Error(Tr::tr("Stopped. The same command goes on from here."));
    }
}

} // namespace traitmark
