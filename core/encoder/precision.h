#pragma once

#include <optional>
#include <string_view>

namespace traitmark {

/// The arithmetic of the encoder's linear layers. Norms, softmax and residuals are always fp32.
enum class Precision { Fp32, Bf16, Int8 };

constexpr std::string_view nameOf(Precision precision)
{
    return precision == Precision::Fp32 ? "fp32" : precision == Precision::Bf16 ? "bf16" : "int8";
}

constexpr std::optional<Precision> precisionNamed(std::string_view name)
{
    for (const Precision precision : {Precision::Fp32, Precision::Bf16, Precision::Int8}) {
        if (nameOf(precision) == name)
            return precision;
    }
    return std::nullopt;
}

/// What this processor has instructions for, within the limit of ONEDNN_MAX_CPU_ISA.
struct Processor {
    bool int8 = false;
    /// Sums of byte products that cannot overflow; without it, weights get seven bits.
    bool vnni = false;
    bool bf16 = false;

    static Processor current();

    bool has(Precision precision) const
    {
        return precision == Precision::Fp32 || (precision == Precision::Bf16 ? bf16 : int8);
    }
    Precision forScoring() const { return int8 ? Precision::Int8 : Precision::Fp32; }
    Precision forTraining() const { return bf16 ? Precision::Bf16 : Precision::Fp32; }
};

} // namespace traitmark
