#pragma once

#include "tests/ui/support/driver.h"

namespace traitmark::testing {

/// For benchmarks: takes some steps, waits until the window has settled, and prints how long that
/// took and the longest that the window stood still. Painting counts, on any platform.
void timed(Driver& driver, const char* name, const std::function<void()>& steps);

} // namespace traitmark::testing
