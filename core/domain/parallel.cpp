#include "core/domain/parallel.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <omp.h>

namespace traitmark {

std::size_t threadCount()
{
    const char* setting = std::getenv("TRAITMARK_THREADS");
    const long asked = setting ? std::strtol(setting, nullptr, 10) : 0;
    return asked > 0 ? std::min(asked, 1024L) : omp_get_num_procs();
}

// OpenMP rather than a pool of our own, because libtorch and oneDNN obey it: within a task they
// stay on the calling thread, so a result never depends on the number of threads.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task)
{
    const int threads = omp_in_parallel() ? 1 : static_cast<int>(std::min(count, threadCount()));
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
#pragma omp parallel num_threads(std::max(threads, 1))
    try {
        omp_set_num_threads(1);
        for (std::size_t index = next++; index < count; index = next++)
            task(index);
    } catch (...) {
        next = count;
#pragma omp critical
        if (!failure)
            failure = std::current_exception();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace traitmark
