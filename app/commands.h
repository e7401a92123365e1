#pragma once

#include "app/command.h"

#include <vector>

namespace traitmark {

Command scoreCommand();
Command textCommand();
Command agreementCommand();
Command importCommand();
Command trainCommand();
Command evaluateCommand();
Command modelsCommand();
Command exportCommand();
Command backboneCommand();
Command handbackCommand();

inline std::vector<Command> allCommands()
{
    return {scoreCommand(),    textCommand(),     agreementCommand(), importCommand(),
            trainCommand(),    evaluateCommand(), modelsCommand(),    exportCommand(),
            handbackCommand(), backboneCommand()};
}

/// Opens the window, on the project that the arguments name if there is one.
ExitCode runWindow(int& argc, char** argv);

} // namespace traitmark
