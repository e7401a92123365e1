#include "core/encoder/runtime.h"

#include <ATen/Parallel.h>
#include <mutex>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace traitmark {

void prepareRuntime()
{
    static std::once_flag once;
    std::call_once(once, [] {
        // All parallel work is parallelFor's, one essay or one shard of a batch to a thread.
        at::set_num_threads(1);
#ifdef __GLIBC__
        // Keep freed tensors' memory: handing it back costs a page fault for every 4 kB reused.
        mallopt(M_MMAP_THRESHOLD, 32 << 20);
        mallopt(M_TRIM_THRESHOLD, 1 << 30);
        mallopt(M_TOP_PAD, 64 << 20);
#endif
    });
}

} // namespace traitmark
