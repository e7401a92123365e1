#pragma once

#include <QString>
#include <vector>

namespace traitmark {

/// "Trmk", in the SQLite header of every project.
inline constexpr int applicationId = 0x54726d6b;

/// Script N takes a project from format N to N + 1, so their number is the present format.
/// A script that has been released never changes. Semicolons end statements and stand nowhere else.
const std::vector<QString>& migrations();

} // namespace traitmark
