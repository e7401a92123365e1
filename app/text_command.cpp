#include "app/commands.h"
#include "core/formats/essay_reader.h"
#include "core/text/prose.h"

namespace traitmark {
namespace {

void declare(QCommandLineParser& parser)
{
    parser.addPositionalArgument("FILE", Tr::tr("A document that holds one essay."));
}

ExitCode run(const QCommandLineParser& parser)
{
    const QStringList files = parser.positionalArguments();
    if (files.size() != 1)
        throw Error(Tr::tr("Name one file: traitmark text FILE"));
    const EssayBatch read = readEssays(files);
    const ExitCode code = tellProblems(read.problems);
    if (read.essays.empty())
        return ExitCode::NothingDone;
    if (read.essays.size() > 1)
        throw Error(Tr::tr("%1: It holds %2 essays, where one is needed.")
                        .arg(files[0], QString::number(read.essays.size())));
    print(prose(read.essays[0].text).toUtf8() + '\n');
    return code;
}

} // namespace

Command textCommand()
{
    return {"text", Tr::tr("Prints an essay's text as it will be scored."), declare, run};
}

} // namespace traitmark
