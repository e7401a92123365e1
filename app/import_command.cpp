#include "app/commands.h"
#include "app/project_options.h"
#include "core/formats/rubric_reader.h"
#include "core/rounds/ratings_table.h"
#include "core/store/assignments.h"
#include "core/store/backups.h"
#include "core/store/essays.h"
#include "core/workflow/importing.h"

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

/// The assignment as the options would have it; its key is 0 if it is new.
Assignment wantedAssignment(const QCommandLineParser& parser, ProjectThread& store,
                            const QStringList& inputs, const std::optional<Assignment>& earlier)
{
    const QString title = parser.value("assignment");
    const auto found =
        inputs.isEmpty() ? requireAssignment(store, title) : findAssignment(store, title);
    Assignment assignment = found.value_or(Assignment());
    if (!found) {
        const QFileInfo first(QDir(inputs.front()).absolutePath());
        assignment.title = !title.isEmpty() ? title
                           : first.isDir()  ? first.fileName()
                                            : first.completeBaseName();
        assignment.rubric = earlier ? earlier->rubric : defaultRubric();
    }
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

ExitCode addInputs(const QCommandLineParser& parser, ProjectThread& store, qint64 assignment,
                   const QStringList& inputs)
{
    const QString className = parser.value("class");
    ImportResult result = importEssays(store, assignment, inputs, className, consoleProgress());
    std::size_t added = result.added.size();
    std::size_t replaced = 0;
    if (parser.isSet("replace")) {
        store.call([&](Project& project) { replaceEssays(project, result.resubmissions); });
        replaced = result.resubmissions.size();
    } else if (parser.isSet("keep-both")) {
        added += store.call([&](Project& project) {
            return keepBoth(project, assignment, result.resubmissions, className).size();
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
            const auto essays = listEssaysWithoutText(project, assignment);
            return importRatings(project, assignment, extractRatings(table, layout, rubric, essays),
                                 onConflict);
        });
        code = std::max(code, tellImported(Tr::tr("Ratings: %1 stored.\n"), result));
    }
    return code;
}

ExitCode importInto(const QCommandLineParser& parser, ProjectThread& store,
                    const QStringList& inputs)
{
    std::optional<Assignment> earlier;
    if (parser.isSet("carry"))
        earlier = requireAssignment(store, parser.value("carry"));
    const Assignment wanted = wantedAssignment(parser, store, inputs, earlier);
    const qint64 key = store.call([&](Project& p) { return storeAssignment(p, wanted); });
    ExitCode code = ExitCode::AllDone;
    try {
        if (earlier)
            store.call([&](Project& p) { setCarriedStandards(p, key, {earlier->key}); });
        if (!inputs.isEmpty())
            code = addInputs(parser, store, key, inputs);
    } catch (const Error&) {
        store.call([&](Project& project) {
            if (wanted.key == 0 && essayKeys(project, key).empty())
                eraseAssignment(project, key);
        });
        throw;
    }
    try {
        code = std::max(code, addTables(parser, store, key, wanted.rubric));
    } catch (const Error& error) {
        if (inputs.isEmpty())
            throw;
        tell(error.what());
        code = ExitCode::SomeInputsUnusable;
    }
    return code;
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
