#include "core/encoder/attention.h"

#include "core/domain/phrase.h"
#include "core/encoder/operators.h"
#include "core/encoder/packed_linear.h"

#include <unordered_map>

namespace traitmark {
namespace {

const float* floatsOf(const torch::Tensor& tensor)
{
    return tensor.defined() ? tensor.const_data_ptr<float>() : nullptr;
}

RowNorm rowNorm(const Norm* norm)
{
    if (!norm)
        return {};
    return {floatsOf(norm->weight), floatsOf(norm->bias), static_cast<float>(norm->epsilon)};
}

class ScoringOperators : public Operators {
public:
    explicit ScoringOperators(Precision precision)
        : m_precision(precision),
          m_between(precision != Precision::Fp32 && Processor::current().bf16 ? torch::kBFloat16
                                                                              : torch::kFloat)
    {
    }

    torch::Tensor linear(const torch::Tensor& x, const Linear& layer, const Around& around) override
    {
        const RowInput steps{around.activation, rowNorm(around.before)};
        auto packed = m_packed.find(&layer);
        if (packed == m_packed.end())
            packed = m_packed.emplace(&layer, pack(layer, x, steps)).first;
        torch::Tensor out = at::empty({x.size(0), packed->second.outputs()},
                                      around.residual.defined() ? torch::kFloat : m_between);
        packed->second.apply(matrixOf(x), steps, matrixOf(around.residual), rowNorm(around.after),
                             matrixOf(out));
        return out;
    }

    torch::Tensor attend(const torch::Tensor& qkv, const Sequences& sequences) override
    {
        const Attention attention{sequences.heads, static_cast<float>(sequences.scale),
                                  matrixOf(sequences.bias)};
        torch::Tensor out = at::empty({qkv.size(0), qkv.size(1) / 3}, qkv.options());
        std::int64_t first = 0;
        for (const std::int64_t length : sequences.lengths) {
            attention.forward(matrixOf(qkv).rowRange(first, length),
                              matrixOf(out).rowRange(first, length));
            first += length;
        }
        return out;
    }

    torch::Tensor normalise(const torch::Tensor& x, const Norm& norm) override
    {
        torch::Tensor out = at::empty_like(x);
        prepareRows(matrixOf(x), {.norm = rowNorm(&norm)}, matrixOf(out));
        return out;
    }

private:
    PackedLinear pack(const Linear& layer, const torch::Tensor& x, const RowInput& steps) const
    {
        // An activation's output is mostly zeros, which centring would only blur.
        MatrixBuffer buffer;
        Matrix sample;
        if (steps.activation == Activation::None) {
            sample = buffer.shape(Element::Float, x.size(0), x.size(1));
            prepareRows(matrixOf(x), steps, sample);
        }
        return {matrixOf(layer.weight), floatsOf(layer.bias), m_precision, sample};
    }

    Precision m_precision;
    /// The type of what passes between operators, and so of attention's products.
    torch::ScalarType m_between;
    std::unordered_map<const Linear*, PackedLinear> m_packed;
};

} // namespace

std::unique_ptr<Operators> scoringOperators(Precision precision)
{
    if (!Processor::current().has(precision))
        throw std::runtime_error(
            Phrase::tr("This processor cannot compute in %1.").arg(nameOf(precision)));
    return std::make_unique<ScoringOperators>(precision);
}

} // namespace traitmark
