#include "app/commands.h"

namespace traitmark {

ExitCode runWindow(int& /*argc*/, char** /*argv*/)
{
    throw Error("Not built yet.");
}

} // namespace traitmark
