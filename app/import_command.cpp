#include "app/commands.h"
#include "app/project_options.h"
#include "core/formats/rubric_reader.h"
#include "core/rounds/ratings_table.h"
#include "core/store/assignments.h"
#include "core/store/backups.h"
#include "core/store/essays.h"
#include "core/workflow/prompt_import.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>

namespace traitmark {
namespace {

void declare(QCommandLineParser& parser)
{
    parser.addPositionalArgument("PROJECT", Tr::tr("A .traitmark file, made if there is none."));
    parser.addPositionalArgument(
        "INPUT", Tr::tr("Files, folders, zips, or tables with a text column."), "[INPUT...]");
    declareAssignment(parser);
    parser.addOptions({
        {"by", Tr::tr("Make an assignment for each prompt that this column of the table names."),
         "COLUMN"},
        {"class", Tr::tr("The class that wrote these essays."), "NAME"},
        {"rubric", Tr::tr("The assignment's rubric, as for score."), "NAME|FILE"},
        {"prompt", Tr::tr("What the students were asked to write."), "TEXT"},
        {"marks", Tr::tr("Your own marks: a table of id and one column a trait."), "TABLE"},
        {"ratings", Tr::tr("Other raters' ratings, as a wide or a long table."), "TABLE"},
        {"carry", Tr::tr("Carry your standard from this earlier assignment."), "TITLE"},
        {"replace", Tr::tr("Let resubmissions and changed ratings replace the earlier ones.")},
        {"keep-both", Tr::tr("Add resubmissions beside the earlier essays.")},
    });
}

Assignment newAssignment(const QCommandLineParser& parser, const QStringList& inputs,
                         const std::optional<Assignment>& earlier)
{
    const QFileInfo first(QDir(inputs.value(0)).absolutePath());
    const QString title = parser.value("assignment");
    return {.title = !title.isEmpty() ? title
                     : first.isDir()  ? first.fileName()
                                      : first.completeBaseName(),
            .rubric = earlier ? earlier->rubric : defaultRubric()};
}

/// The assignment as the options would have it.
Assignment withOptions(Assignment assignment, const QCommandLineParser& parser,
                       const std::optional<Assignment>& earlier)
{
    if (parser.isSet("rubric"))
        assignment.rubric = readRubric(parser.value("rubric"));
    if (parser.isSet("prompt"))
        assignment.prompt = parser.value("prompt");
    if (earlier && !sharesRubric(*earlier, assignment.rubric)) {
        throw Error(Tr::tr("\"%1\" has other traits or scales, so its standard cannot be carried.")
                        .arg(earlier->title));
    }
    return assignment;
}

qint64 storeAssignment(Project& project, const Assignment& assignment)
{
    if (assignment.key == 0)
        return addAssignment(project, assignment);
    backUpIfDue(project);
    if (const auto lost = ratingsSetAsideBy(project, assignment); !lost.empty()) {
        throw Error(Tr::tr("That rubric would set aside the ratings of \"%1\". Change the rubric "
                           "in the window, or start another assignment with --assignment.")
                        .arg(lost.begin()->first));
    }
    saveAssignment(project, assignment);
    return assignment.key;
}

/// Settles the resubmissions as the options say, and tells what became of the essays.
ExitCode finishEssays(const QCommandLineParser& parser, ProjectThread& store, ImportResult result)
{
    std::size_t added = result.added.size();
    std::size_t replaced = 0;
    if (parser.isSet("replace")) {
        store.call([&](Project& project) { replaceEssays(project, result.resubmissions); });
        replaced = result.resubmissions.size();
    } else if (parser.isSet("keep-both")) {
        added += store.call([&](Project& project) {
            return keepBoth(project, result.resubmissions, parser.value("class")).size();
        });
    } else {
        for (const Resubmission& resubmission : result.resubmissions) {
            result.problems.push_back(
                {resubmission.essay.id, Tr::tr("The project has another text from this student or "
                                               "file. Use --replace or --keep-both.")});
        }
    }
    const ExitCode code = tellProblems(result.problems);
    if (added == 0 && result.unchanged == 0 && result.resubmissions.empty())
        throw Error(Tr::tr("There are no essays to import."));
    print(Tr::tr("Essays: %1 added, %2 replaced, %3 already there.\n")
              .arg(added)
              .arg(replaced)
              .arg(result.unchanged)
              .toUtf8());
    return code;
}

ExitCode tellImported(const QString& summary, const RatingsImport& result)
{
    print(summary.arg(result.stored).toUtf8());
    const ExitCode code = std::max(tellProblems(result.problems), tellProblems(result.conflicts));
    if (!result.conflicts.empty())
        tell(Tr::tr("The project's were kept. To take the table's, use --replace."));
    return code;
}

/// With no assignment, the ratings are of any essays in the project.
ExitCode addTables(const QCommandLineParser& parser, ProjectThread& store, qint64 assignment,
                   const Rubric& rubric)
{
    const auto onConflict = parser.isSet("replace") ? OnConflict::Replace : OnConflict::Keep;
    ExitCode code = ExitCode::AllDone;
    if (parser.isSet("marks")) {
        code = tellImported(Tr::tr("Marks: %1 stored.\n"),
                            importMarks(store, assignment, parser.value("marks"), onConflict));
    }
    if (parser.isSet("ratings")) {
        const Table table = readRatingsTable(parser.value("ratings"), rubric);
        const RatingsLayout layout = guessLayout(table, rubric);
        if (layout.levels.empty())
            throw Error(
                Tr::tr("%1: No column holds levels of the rubric's traits.").arg(table.source));
        tell(describeLayout(table, layout).join('\n'));
        const RatingsImport result = store.call([&](Project& project) {
            if (assignment == 0)
                return importRatings(project, extractRatings(table, layout, project), onConflict);
            const auto essays = listEssaysWithoutText(project, assignment);
            return importRatings(project, assignment, extractRatings(table, layout, rubric, essays),
                                 onConflict);
        });
        code = std::max(code, tellImported(Tr::tr("Ratings: %1 stored.\n"), result));
    }
    return code;
}

/// Once essays have been stored, a table that cannot be used is only one unusable input.
ExitCode addTablesToo(const QCommandLineParser& parser, ProjectThread& store, qint64 assignment,
                      const Rubric& rubric)
{
    try {
        return addTables(parser, store, assignment, rubric);
    } catch (const Error& error) {
        tell(error.what());
        return ExitCode::SomeInputsUnusable;
    }
}

ExitCode importDivided(const QCommandLineParser& parser, ProjectThread& store,
                       const QStringList& inputs, const std::optional<Assignment>& earlier)
{
    if (parser.isSet("marks") || parser.isSet("prompt"))
        throw Error(Tr::tr("--marks and --prompt are for one assignment, and not for --by."));
    const Division division{parser.value("by"),
                            withOptions(newAssignment(parser, inputs, earlier), parser, earlier),
                            earlier ? earlier->key : 0};
    const ExitCode code = finishEssays(
        parser, store,
        importByPrompt(store, division, inputs, parser.value("class"), consoleProgress()));
    return std::max(code, addTablesToo(parser, store, 0, division.pattern.rubric));
}

ExitCode importInto(const QCommandLineParser& parser, ProjectThread& store,
                    const QStringList& inputs)
{
    std::optional<Assignment> earlier;
    if (parser.isSet("carry"))
        earlier = requireAssignment(store, parser.value("carry"));
    if (parser.isSet("by"))
        return importDivided(parser, store, inputs, earlier);

    const QString title = parser.value("assignment");
    const auto found =
        inputs.isEmpty() ? requireAssignment(store, title) : findAssignment(store, title);
    const Assignment wanted =
        withOptions(found.value_or(newAssignment(parser, inputs, earlier)), parser, earlier);
    const qint64 key = store.call([&](Project& p) { return storeAssignment(p, wanted); });
    if (earlier)
        store.call([&](Project& p) { setCarriedStandards(p, key, {earlier->key}); });
    if (inputs.isEmpty())
        return addTables(parser, store, key, wanted.rubric);
    try {
        const ExitCode code = finishEssays(
            parser, store,
            importEssays(store, key, inputs, parser.value("class"), consoleProgress()));
        return std::max(code, addTablesToo(parser, store, key, wanted.rubric));
    } catch (const Error&) {
        store.call([&](Project& project) {
            if (!found && essayKeys(project, key).empty())
                eraseAssignment(project, key);
        });
        throw;
    }
}

ExitCode run(const QCommandLineParser& parser)
{
    QStringList inputs = parser.positionalArguments();
    if (inputs.isEmpty() || !Project::isProject(inputs.front()))
        throw Error(Tr::tr("Name the project first, as in: traitmark import 8b.traitmark essays"));
    if (parser.isSet("replace") && parser.isSet("keep-both"))
        throw Error(Tr::tr("Choose either --replace or --keep-both."));
    const QString path = inputs.takeFirst();
    if (inputs.isEmpty() && parser.optionNames().isEmpty())
        throw Error(Tr::tr("Name the essays to import. See traitmark import --help."));
    const bool isNew = !QFileInfo::exists(path) && !inputs.isEmpty();
    try {
        ProjectThread store(path, isNew ? Project::Mode::OpenOrCreate : Project::Mode::Open);
        return importInto(parser, store, inputs);
    } catch (const Error&) {
        if (isNew && QFileInfo::exists(path) && ProjectThread(path).call(listAssignments).empty())
            QFile::remove(path);
        throw;
    }
}

} // namespace

Command importCommand()
{
    return {"import", Tr::tr("Add essays, marks or ratings to a project."), declare, run};
}

} // namespace traitmark
