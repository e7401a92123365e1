#pragma once

#include <cstddef>
#include <functional>

namespace traitmark {

/// The number of threads that work is spread over: TRAITMARK_THREADS, or one a processor.
std::size_t threadCount();

/// Calls `task` with each index below `count`, in no fixed order, on up to threadCount() threads.
/// The first exception stops the rest and is thrown again here. Inside a task it is a plain loop.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task);

} // namespace traitmark
