#pragma once

namespace traitmark {

/// Sets libtorch and the allocator up for our way of working. Call it before any use of tensors.
void prepareRuntime();

} // namespace traitmark
