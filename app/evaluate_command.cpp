#include "app/commands.h"
#include "app/training_options.h"
#include "core/domain/parallel.h"
#include "core/training/report.h"

#include <ranges>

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
            parser.value("dev")};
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

ExitCode run(const QCommandLineParser& parser)
{
    const FoldPlan plan = foldPlan(parser);
    std::vector<Study> studies = studiesOf(parser);
    const auto [preparer, corpus] = setUpTraining(parser, "evaluation");
    const Recipe& recipe = preparer.card().recipe;
    if (recipe.isMlpas() && plan.by == FoldPlan::By::Prompt)
        throw Error(Tr::tr("MLPAS scores only prompts that it has seen: hold out essays instead."));
    std::vector<Fold> folds = makeFolds(corpus, plan);
    if (const QStringList only = parser.values("only"); !only.isEmpty()) {
        std::erase_if(folds, [&](const Fold& fold) { return !only.contains(fold.name); });
        if (std::ssize(folds) != only.size())
            throw Error(Tr::tr("Not all of these are folds: %1.").arg(only.join(", ")));
    }

    for (Study& study : studies)
        study.results.resize(folds.size());
    const auto runFold = [&](std::size_t i) {
        const Model model =
            trainModel(corpus, preparer, folds[i].split,
                       consoleTraining(Tr::tr("Fold %1. ").arg(folds[i].name), recipe.epochs));
        for (Study& study : studies)
            study.results[i] = judge(corpus, folds[i], model, study.plan);
    };
    // MLPAS keeps every thread busy with one fold, and MAPLE only one.
    if (recipe.isMlpas())
        std::ranges::for_each(std::views::iota(std::size_t{0}, folds.size()), runFold);
    else
        parallelFor(folds.size(), runFold);

    for (const Study& study : studies) {
        const QString title = (study.plan.onDev ? Tr::tr("%1, on the dev essays of %2 folds")
                                                : Tr::tr("%1, on the test essays of %2 folds"))
                                  .arg(study.title)
                                  .arg(folds.size());
        print((title + "\n\n" + evaluationReport(corpus, study.results, study.plan.pooled) + '\n')
                  .toUtf8());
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
