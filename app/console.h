#pragma once

namespace traitmark {

/// Makes the standard streams take UTF-8, and pass results through byte for byte.
void prepareConsole();

/// Whether standard error is a terminal that can redraw a line.
bool onTerminal();

} // namespace traitmark
