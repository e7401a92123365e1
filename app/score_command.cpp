#include "app/commands.h"
#include "app/project_options.h"
#include "app/scores_output.h"
#include "core/formats/essay_reader.h"
#include "core/formats/marks_reader.h"
#include "core/formats/rubric_reader.h"
#include "core/library/project_models.h"
#include "core/store/essays.h"
#include "core/store/ratings.h"
#include "core/workflow/scoring.h"

#include <QSet>
#include <algorithm>

namespace traitmark {
namespace {

struct Scored {
    Rubric rubric;
    std::vector<EssayRow> rows;
    std::map<QString, TraitFit> traits;
    /// The ids of the essays most worth marking, best first.
    QStringList worthMarking;
};

void declare(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "INPUT", Tr::tr("Files, folders, zips, tables with a text column, or one project."),
        "INPUT...");
    QStringList names;
    for (const RubricTemplate& rubric : rubricTemplates())
        names << rubric.name;
    parser.addOptions({
        {"rubric", Tr::tr("A rubric file, or one of: %1.").arg(names.join(", ")), "NAME|FILE"},
        {"prompt", Tr::tr("What the students were asked to write."), "TEXT"},
        {"marks", Tr::tr("Your own marks: a table of id and one column a trait."), "TABLE"},
        {"model",
         Tr::tr("A name from traitmark models, or a model file. The default is starter "
                "for English essays, and arabic for Arabic ones."),
         "NAME|FILE"},
    });
    declareAssignment(parser);
    ScoresOutput::declare(parser);
}

std::shared_ptr<const Scorer> told(std::shared_ptr<const Scorer> scorer)
{
    if (!scorer->notice().isEmpty())
        tell(scorer->notice());
    return scorer;
}

/// Scores essays that are in memory, with one entry of `marks` for each, and stores nothing.
Scored scoreEssays(const QCommandLineParser& parser, const QString& model,
                   const Assignment& assignment, const std::vector<Essay>& essays,
                   std::vector<Marks> marks, ExitCode& code)
{
    if (parser.isSet("marks")) {
        MarksOfEssays table = readMarks(parser.value("marks"), assignment.rubric, essays);
        code = std::max(code, tellProblems(table.problems));
        for (std::size_t i = 0; i < marks.size(); ++i)
            table.marks[i].merge(marks[i]);
        marks = std::move(table.marks);
    }
    const auto texts =
        essays | std::views::transform(&Essay::text) | std::ranges::to<QStringList>();
    const auto scorer = told(Scorer::openFor(texts, {model}, consoleProgress()));
    ClassScores scores =
        scoreClass(scorer->info(), assignment.rubric,
                   readWith(*scorer, essays, assignment, consoleProgress()), marks);
    Scored scored{assignment.rubric, {}, std::move(scores.traits)};
    for (std::size_t i = 0; i < essays.size(); ++i) {
        scored.rows.push_back({.id = essays[i].id,
                               .student = essays[i].student,
                               .scores = std::move(scores.essays[i]),
                               .marks = std::move(marks[i])});
    }
    for (const std::size_t index : scores.worthMarking)
        scored.worthMarking << essays[index].id;
    return scored;
}

Scored scoreFiles(const QCommandLineParser& parser, ExitCode& code)
{
    if (parser.isSet("assignment"))
        throw Error(Tr::tr("--assignment is for a project, and none was given."));
    const Assignment assignment{.prompt = parser.value("prompt"),
                                .rubric = readRubric(parser.value("rubric"))};
    const EssayBatch batch = readEssays(parser.positionalArguments(), consoleProgress());
    code = tellProblems(batch.problems);
    if (batch.essays.empty())
        throw Error(Tr::tr("There are no essays to score."));
    return scoreEssays(parser, parser.value("model"), assignment, batch.essays,
                       std::vector<Marks>(batch.essays.size()), code);
}

/// A project's essays under another rubric, prompt or marks than its own.
Scored scoreTrial(const QCommandLineParser& parser, const QString& model, ProjectThread& store,
                  const Assignment& stored, ExitCode& code)
{
    Assignment trial = stored;
    if (parser.isSet("rubric"))
        trial.rubric = readRubric(parser.value("rubric"));
    if (parser.isSet("prompt"))
        trial.prompt = parser.value("prompt");
    std::vector<Essay> essays;
    std::vector<Marks> marks;
    store.call([&](Project& project) {
        project.read([&] {
            auto held = trainingMarks(project, stored.key);
            for (const qint64 key : essayKeys(project, stored.key)) {
                essays.push_back(loadEssay(project, key));
                marks.push_back(marksOn(trial.rubric, held[key], stored.rubric));
            }
        });
    });
    tell(Tr::tr("With --rubric, --prompt or --marks, the project is left as it is."));
    return scoreEssays(parser, model, trial, essays, std::move(marks), code);
}

Scored scoreProject(const QCommandLineParser& parser, ExitCode& code)
{
    if (parser.positionalArguments().size() > 1)
        throw Error(Tr::tr("Score a project by itself. To add essays to it, use import."));
    ProjectThread store(parser.positionalArguments().constFirst());
    const Assignment assignment = requireAssignment(store, parser.value("assignment"));
    if (store.call([&](Project& p) { return essayKeys(p, assignment.key).empty(); }))
        throw Error(Tr::tr("There are no essays to score."));
    const QString model =
        parser.isSet("model")
            ? parser.value("model")
            : store.call([&](Project& p) { return assignedModels(p, assignment.key).chosen; });
    if (parser.isSet("rubric") || parser.isSet("prompt") || parser.isSet("marks"))
        return scoreTrial(parser, model, store, assignment, code);
    const auto scorer = told(openScorer(store, assignment.key, {model}, consoleProgress()));
    ClassFit fit = fitScores(store, readClass(store, assignment.key, *scorer, consoleProgress()));
    Scored scored{assignment.rubric,
                  store.call([&](Project& project) { return listEssays(project, assignment.key); }),
                  std::move(fit.traits)};
    for (const qint64 key : fit.worthMarking) {
        if (const auto row = std::ranges::find(scored.rows, key, &EssayRow::key);
            row != scored.rows.end())
            scored.worthMarking << row->id;
    }
    return scored;
}

QString describe(const TraitFit& fit)
{
    if (!fit.scored) {
        return Tr::tr("left for you to mark. The model knows no such trait, and scores it only "
                      "once your marks show that it can.");
    }
    const QString basis = fit.tie.isEmpty() || fit.fromMarksAlone
                              ? Tr::tr("learned from your marks")
                              : Tr::tr("scored as the model's \"%1\"").arg(fit.tie);
    if (fit.marks < 2)
        return basis + '.';
    return Tr::tr("%1; the same level as you on %2 of %3, each held out.")
        .arg(basis, QString::number(fit.sameLevel), QString::number(fit.marks));
}

/// Says once, for all the essays that wait for marks, why they do and which to mark.
void tellWhatToMark(const Scored& scored)
{
    QSet<QString> waiting;
    QString reason;
    for (const EssayRow& row : scored.rows) {
        if (const auto flag = std::ranges::find_if(row.scores.flags, asksForMarks);
            flag != row.scores.flags.end()) {
            waiting << row.id;
            reason = flag->reason;
        }
    }
    if (waiting.isEmpty())
        return;
    tell(Tr::tr("Not scored yet: %n essay(s). %1", nullptr, static_cast<int>(waiting.size()))
             .arg(reason));
    QStringList next = scored.worthMarking;
    next.removeIf([&](const QString& id) { return !waiting.contains(id); });
    if (!next.isEmpty()) {
        tell(Tr::tr("Give your marks with --marks, as a table of id and one column a trait. The "
                    "most useful to mark next, in order: %1")
                 .arg(next.mid(0, marksToSettle).join(", ")));
    }
}

void tellNotices(const Scored& scored)
{
    for (const EssayRow& row : scored.rows) {
        for (const Flag& flag : row.scores.flags) {
            if (flag.withholds && !asksForMarks(flag))
                tell(Tr::tr("%1: Not scored. %2").arg(row.id, flag.reason));
        }
    }
    QStringList provisional;
    QStringList waiting;
    for (const Trait& trait : scored.rubric.traits) {
        const auto fit = scored.traits.find(trait.name);
        if (fit == scored.traits.end())
            continue;
        if (fit->second.awaitsMarks())
            waiting << trait.name;
        else
            tell(trait.name + ": " + describe(fit->second));
        if (fit->second.scored && fit->second.provisional)
            provisional << trait.name;
    }
    if (!provisional.isEmpty()) {
        tell(Tr::tr("Provisional: %1. A trait stays so until it has %2 of your own marks (--marks) "
                    "that are not all alike.")
                 .arg(provisional.join(", "), QString::number(marksToSettle)));
    }
    if (!waiting.isEmpty())
        tell(Tr::tr("Not scored until your marks show that they can be: %1.")
                 .arg(waiting.join(", ")));
    tellWhatToMark(scored);
}

ExitCode run(const QCommandLineParser& parser)
{
    const QStringList inputs = parser.positionalArguments();
    if (inputs.isEmpty())
        throw Error(Tr::tr("Name the essays to score. See traitmark score --help."));
    const ScoresOutput output(parser, inputs + parser.values("rubric") + parser.values("marks") +
                                          parser.values("model"));
    ExitCode code = ExitCode::AllDone;
    const Scored scored = std::ranges::any_of(inputs, Project::isProject)
                              ? scoreProject(parser, code)
                              : scoreFiles(parser, code);
    output.write(scored.rubric, scored.rows, JsonDetail::Scores);
    tellNotices(scored);
    return code;
}

} // namespace

Command scoreCommand()
{
    return {"score", Tr::tr("Score essays on each trait of a rubric."), declare, run};
}

} // namespace traitmark
