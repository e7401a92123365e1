#include "app/commands.h"
#include "app/training_options.h"
#include "core/training/report.h"

namespace traitmark {
namespace {

void declare(QCommandLineParser& parser)
{
    declareTraining(parser);
    parser.addOptions({
        {"by", Tr::tr("Hold out essays, or whole prompts."), "essay|prompt", "essay"},
        {"count", Tr::tr("How many folds to make."), "N", "5"},
        {"folds", Tr::tr("Take the folds from this column instead."), "COLUMN"},
        {"only", Tr::tr("Run only this fold. May repeat."), "FOLD"},
        {"on-dev", Tr::tr("Judge the dev essays, and leave the test essays unseen.")},
        {"pooled", Tr::tr("One QWK for each fold and trait, and not for each prompt.")},
        {"adapt", Tr::tr("Also report the model adapted to the ratings that it learned from.")},
        {"marks", Tr::tr("Also report it adapted to N marks of each held-out prompt. May repeat."),
         "N"},
    });
}

int wholeNumber(const QString& option, const QString& text, int least)
{
    if (text.toInt() < least)
        throw Error(Tr::tr("--%1 must be a whole number of at least %2.").arg(option).arg(least));
    return text.toInt();
}

FoldPlan foldPlan(const QCommandLineParser& parser)
{
    const QString by = parser.value("by");
    if (by != "essay" && by != "prompt")
        throw Error(Tr::tr("--by must be essay or prompt."));
    using enum FoldPlan::By;
    return {parser.isSet("folds") ? Column
            : by == "essay"       ? Essay
                                  : Prompt,
            wholeNumber("count", parser.value("count"), 2), parser.value("folds"),
            parser.values("only")};
}

/// One table to report.
struct Study {
    QString title;
    EvaluationPlan plan;
    std::vector<FoldResult> results;
};

std::vector<Study> studiesOf(const QCommandLineParser& parser)
{
    const EvaluationPlan plain{parser.isSet("on-dev"), parser.isSet("pooled")};
    std::vector<Study> studies{{Tr::tr("The model alone"), plain}};
    if (parser.isSet("adapt"))
        studies.emplace_back(Tr::tr("With adaptation"), plain).plan.adapt = true;
    for (const QString& marks : parser.values("marks")) {
        studies.emplace_back(Tr::tr("With %1 marks").arg(marks), plain).plan.marks =
            wholeNumber("marks", marks, 1);
    }
    return studies;
}

void printStudy(const TrainingRun& run, const Study& study)
{
    const int folds = static_cast<int>(run.folds().size());
    QString text = Tr::tr("%1, on the %2 essays of %n fold(s)", nullptr, folds)
                       .arg(study.title, study.plan.onDev ? "dev" : "test");
    text += "\n\n";
    for (const FoldTable& table : evaluationTables(run.corpus(), study.results, study.plan.pooled))
        text += reportText(table) + '\n';
    print(text.toUtf8());
}

ExitCode run(const QCommandLineParser& parser)
{
    const FoldPlan plan = foldPlan(parser);
    std::vector<Study> studies = studiesOf(parser);
    const auto training = setUpTraining(parser, {.name = "evaluation", .folds = plan});
    if (!training)
        return ExitCode::AllDone;

    for (Study& study : studies)
        study.results.resize(training->folds().size());
    trainOnConsole(parser, *training, [&](std::size_t fold, const Model& model) {
        for (Study& study : studies)
            study.results[fold] =
                judge(training->corpus(), training->folds()[fold], model, study.plan);
    });
    for (const Study& study : studies)
        printStudy(*training, study);
    if (const Study& alone = studies.front();
        !alone.plan.onDev && !alone.plan.pooled && plan.only.isEmpty()) {
        std::ranges::for_each(training->record(alone.results), tell);
    }
    return ExitCode::AllDone;
}

} // namespace

Command evaluateCommand()
{
    return {"evaluate", Tr::tr("Cross-validate a recipe on a project's human ratings."), declare,
            run};
}

} // namespace traitmark
