#pragma once

#include "core/encoder/matrix.h"
#include "core/encoder/precision.h"
#include "core/encoder/weights.h"

#include <memory>
#include <span>

namespace traitmark {

/// The steps around a linear layer: after(linear(before(activation(x))) + residual).
struct Around {
    Activation activation = Activation::None;
    const Norm* before = nullptr;
    torch::Tensor residual;
    const Norm* after = nullptr;
};

/// Sequences laid end to end as the rows of one matrix, and how their tokens attend.
struct Sequences {
    /// Any rows after the last sequence belong to none.
    std::span<const std::int64_t> lengths;
    std::int64_t heads = 0;
    double scale = 1;
    /// As Attention::bias, or none.
    torch::Tensor bias;
};

/// The arithmetic that the encoder is written in. Results with a residual are fp32; the others
/// are in whatever type the operators prefer, and only go back into them.
class Operators {
public:
    virtual ~Operators() = default;

    virtual torch::Tensor linear(const torch::Tensor& x, const Linear& layer,
                                 const Around& around) = 0;
    /// [tokens, 3 inner] -> [tokens, inner]
    virtual torch::Tensor attend(const torch::Tensor& qkv, const Sequences& sequences) = 0;
    /// fp32 to fp32.
    virtual torch::Tensor normalise(const torch::Tensor& x, const Norm& norm) = 0;
    virtual torch::Tensor drop(const torch::Tensor& x) { return x; }
};

/// Fused and without gradients, on the processor. They pack each linear layer when they first meet
/// it, taking that input as typical; once they have met them all, threads may share them.
std::unique_ptr<Operators> scoringOperators(Precision precision);

/// With gradients and dropout, in fp32 or bf16, on any device. For one pass of one batch.
std::unique_ptr<Operators> trainingOperators(Precision precision, double dropout,
                                             std::uint32_t seed);

/// x W' + b with gradients, in the type of `x`; through oneDNN where that is on the processor.
torch::Tensor trainedLinear(const torch::Tensor& x, const Linear& layer);

/// The values on a device, without waiting for what it is busy with.
template <typename T>
torch::Tensor tensorOn(torch::Device device, const std::vector<T>& values)
{
    return torch::tensor(values).to(device, true);
}

/// A view of a two-dimensional fp32 or bf16 tensor whose rows are dense, or of none.
inline Matrix matrixOf(const torch::Tensor& tensor)
{
    if (!tensor.defined())
        return {};
    const Element type = tensor.scalar_type() == torch::kFloat ? Element::Float : Element::BFloat;
    return {tensor.data_ptr(), type, tensor.size(0), tensor.size(1),
            std::max(tensor.stride(0), tensor.size(1))};
}

} // namespace traitmark
