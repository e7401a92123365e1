#include "app/commands.h"

namespace traitmark {

Command exportCommand()
{
    return {"export",
            {},
            [](QCommandLineParser&) {},
            [](const QCommandLineParser&) -> ExitCode { throw Error("Not built yet."); }};
}

} // namespace traitmark
