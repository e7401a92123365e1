#pragma once

#include "core/encoder/matrix.h"

#include <memory>
#include <set>
#include <string>

namespace traitmark {

/// c = a b, through oneDNN on the calling thread. Code is generated for each new shape, so callers
/// round their sizes.
void multiply(const Matrix& a, const Matrix& b, const Matrix& c);

/// A right-hand factor, copied once into the layout that the processor multiplies fastest.
class PackedMatrix {
public:
    PackedMatrix() = default;
    explicit PackedMatrix(const Matrix& b);

    /// c = a b. For Int8 weights `a` is UInt8 and `c` Int32; otherwise `c` is Float.
    void multiply(const Matrix& a, const Matrix& c) const;

private:
    struct Memory;
    std::shared_ptr<const Memory> m_memory;
};

/// oneDNN's names for the kernels that this thread has used. It falls back silently to "ref" ones,
/// which are thousands of times slower.
std::set<std::string> productKernels();

} // namespace traitmark
