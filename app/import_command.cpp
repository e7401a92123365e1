#include "app/commands.h"

namespace traitmark {

Command importCommand()
{
    return {"import",
            {},
            [](QCommandLineParser&) {},
            [](const QCommandLineParser&) -> ExitCode { throw Error("Not built yet."); }};
}

} // namespace traitmark
