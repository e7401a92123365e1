#include "app/commands.h"

namespace traitmark {

Command scoreCommand()
{
    return {"score",
            {},
            [](QCommandLineParser&) {},
            [](const QCommandLineParser&) -> ExitCode { throw Error("Not built yet."); }};
}

} // namespace traitmark
