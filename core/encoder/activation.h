#pragma once

namespace traitmark {

enum class Activation {
    None,
    Relu,
    Gelu,
    /// The tanh form of GELU on the first half of a row, times the second half.
    GatedGelu,
};

} // namespace traitmark
