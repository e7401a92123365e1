#include "app/commands.h"

namespace traitmark {

Command agreementCommand()
{
    return {"agreement",
            {},
            [](QCommandLineParser&) {},
            [](const QCommandLineParser&) -> ExitCode { throw Error("Not built yet."); }};
}

} // namespace traitmark
