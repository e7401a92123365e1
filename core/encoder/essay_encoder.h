#pragma once

#include "core/encoder/precision.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <vector>

namespace traitmark {

/// An essay's tokens, and the special ones that go round each window of them.
struct EssayTokens {
    std::vector<int> prefix;
    std::vector<int> body;
    std::vector<int> suffix;

    /// The fewest windows of at most `size` tokens that cover the body, all about as long.
    std::vector<std::vector<int>> windows(std::int64_t size) const;
};

/// A frozen backbone that turns a whole essay into one vector. Threads may share it.
class EssayEncoder {
public:
    /// Runs the first `layers` layers, 0 for all, and averages the outputs of the last `pooled`.
    EssayEncoder(const std::filesystem::path& folder, std::int64_t layers, std::int64_t pooled,
                 Precision precision);
    ~EssayEncoder();

    std::int64_t width() const;

    /// The mean over all tokens of all windows. It is computed on the calling thread, from this
    /// essay alone, so nothing else can change a bit of it.
    std::vector<float> encode(const EssayTokens& essay) const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace traitmark
