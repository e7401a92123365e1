#include "app/commands.h"

namespace traitmark {

Command textCommand()
{
    return {"text",
            {},
            [](QCommandLineParser&) {},
            [](const QCommandLineParser&) -> ExitCode { throw Error("Not built yet."); }};
}

} // namespace traitmark
