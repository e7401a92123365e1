#include "app/commands.h"
#include "app/project_options.h"
#include "app/scores_output.h"
#include "core/rounds/ratings_table.h"
#include "core/store/essays.h"

#include <algorithm>

namespace traitmark {
namespace {

void declare(QCommandLineParser& parser)
{
    parser.addPositionalArgument("PROJECT", Tr::tr("A .traitmark file."));
    declareAssignment(parser);
    parser.addOption({"ratings", Tr::tr("Give a long table of every rater's ratings instead.")});
    ScoresOutput::declare(parser);
}

ExitCode run(const QCommandLineParser& parser)
{
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() != 1)
        throw Error(Tr::tr("Name one project; -o names the file to write."));
    const ScoresOutput output(parser, arguments);
    ProjectThread store(arguments.front());
    const Assignment assignment = requireAssignment(store, parser.value("assignment"));
    if (parser.isSet("ratings")) {
        output.write(store.call([&](Project& p) { return longRatingsTable(p, assignment.key); }));
        return ExitCode::AllDone;
    }
    const auto rows = store.call([&](Project& p) { return listEssays(p, assignment.key); });
    output.write(assignment.rubric, rows, JsonDetail::Full);
    const auto unscored =
        std::ranges::count_if(rows, [](const EssayRow& row) { return row.scores.model.isEmpty(); });
    if (unscored > 0) {
        tell(Tr::tr("Essays that no model has scored yet: %1. To score them: traitmark score %2")
                 .arg(QString::number(unscored), arguments.front()));
    }
    return ExitCode::AllDone;
}

} // namespace

Command exportCommand()
{
    return {"export", Tr::tr("Give a project's stored scores, and whose each is."), declare, run};
}

} // namespace traitmark
