#include "core/encoder/attention.h"
#include "core/encoder/operators.h"
#include "core/encoder/product.h"
#include "core/encoder/row_kernels.h"
#include "core/encoder/stock_attention.h"

#include <random>
#include <torch/autograd.h>

namespace traitmark {
namespace {

using torch::Tensor;
using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

Tensor product(const Matrix& a, const Matrix& b, torch::ScalarType type)
{
    Tensor c = at::empty({a.rows, b.columns}, type);
    multiply(a, b, matrixOf(c));
    return c;
}

/// x W', where W is fp32 and gets an fp32 gradient whatever the type of x.
struct ProductFunction : torch::autograd::Function<ProductFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& x, const Tensor& weight)
    {
        const Tensor rounded = weight.to(x.scalar_type());
        context->save_for_backward({x, rounded});
        return product(matrixOf(x), matrixOf(rounded).t(), x.scalar_type());
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const variable_list saved = context->get_saved_variables();
        const Tensor incoming = gradients[0].contiguous();
        variable_list result(2);
        if (context->needs_input_grad(0))
            result[0] = product(matrixOf(incoming), matrixOf(saved[1]), incoming.scalar_type());
        if (context->needs_input_grad(1))
            result[1] = product(matrixOf(incoming).t(), matrixOf(saved[0]), torch::kFloat);
        return result;
    }
};

struct DropoutFunction : torch::autograd::Function<DropoutFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& x, double rate, std::int64_t seed)
    {
        context->saved_data = {{"rate", rate}, {"seed", seed}};
        return masked(context, x);
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        return {masked(context, gradients[0]), {}, {}};
    }

    static Tensor masked(AutogradContext* context, const Tensor& x)
    {
        Tensor out = at::empty(x.sizes(), x.options());
        dropRows(matrixOf(x.contiguous()), context->saved_data["rate"].toDouble(),
                 context->saved_data["seed"].toInt(), matrixOf(out));
        return out;
    }
};

struct AttentionFunction : torch::autograd::Function<AttentionFunction> {
    static Tensor forward(AutogradContext* context, const Tensor& qkv,
                          const std::optional<Tensor>& bias, const Sequences& sequences,
                          double rate, std::int64_t seed)
    {
        context->save_for_backward({qkv, bias.value_or(Tensor())});
        context->saved_data = {
            {"lengths", std::vector(sequences.lengths.begin(), sequences.lengths.end())},
            {"heads", sequences.heads},
            {"scale", sequences.scale},
            {"rate", rate},
            {"seed", seed}};
        Tensor out = at::empty({qkv.size(0), qkv.size(1) / 3}, qkv.options());
        eachSequence(context, sequences.bias, out, [&](const Attention& attention, auto rowsOf) {
            attention.forward(rowsOf(qkv), rowsOf(out));
        });
        return out;
    }

    static variable_list backward(AutogradContext* context, const variable_list& gradients)
    {
        const variable_list saved = context->get_saved_variables();
        const Tensor incoming = gradients[0].contiguous();
        const Tensor qkvGradient = at::empty_like(saved[0]);
        const Tensor biasGradient = saved[1].defined() ? at::zeros_like(saved[1]) : Tensor();
        eachSequence(context, saved[1], qkvGradient, [&](const Attention& attention, auto rowsOf) {
            attention.backward(rowsOf(saved[0]), rowsOf(incoming), rowsOf(qkvGradient),
                               matrixOf(biasGradient));
        });
        return {qkvGradient, biasGradient, {}, {}, {}};
    }

    /// Lets `action` fill each sequence's rows of `out`, and zeroes the rows that are left.
    template <typename Action>
    static void eachSequence(AutogradContext* context, const Tensor& bias, const Tensor& out,
                             const Action& action)
    {
        auto& data = context->saved_data;
        std::minstd_rand seeds(data["seed"].toInt());
        Attention attention{data["heads"].toInt(), static_cast<float>(data["scale"].toDouble()),
                            matrixOf(bias), static_cast<float>(data["rate"].toDouble())};
        std::int64_t first = 0;
        for (const std::int64_t length : data["lengths"].toIntVector()) {
            attention.seed = seeds();
            action(attention, [&](const Tensor& x) { return matrixOf(x).rowRange(first, length); });
            first += length;
        }
        out.slice(0, first).zero_();
    }
};

Tensor activate(const Tensor& x, Activation activation)
{
    if (activation == Activation::GatedGelu) {
        const std::vector<Tensor> halves = x.chunk(2, 1);
        return at::gelu(halves[0], "tanh") * halves[1];
    }
    return activation == Activation::Gelu ? at::gelu(x) : at::relu(x);
}

class TrainingOperators : public Operators {
public:
    TrainingOperators(Precision precision, double dropout, std::uint32_t seed)
        : m_type(precision == Precision::Fp32 ? torch::kFloat : torch::kBFloat16),
          m_dropout(dropout), m_seeds(seed)
    {
    }

    Tensor linear(const Tensor& x, const Linear& layer, const Around& around) override
    {
        Tensor y = around.activation == Activation::None ? x : drop(activate(x, around.activation));
        if (around.before)
            y = normalise(y, *around.before);
        y = trainedLinear(y.to(m_type), layer);
        if (around.residual.defined())
            y = around.residual + drop(y);
        return around.after ? normalise(y, *around.after) : y;
    }

    Tensor attend(const Tensor& qkv, const Sequences& sequences) override
    {
        if (!qkv.is_cpu()) {
            if (!m_stock)
                m_stock.emplace(sequences, qkv);
            return (*m_stock)(qkv, m_dropout);
        }
        const auto bias = sequences.bias.defined() ? std::optional(sequences.bias) : std::nullopt;
        return AttentionFunction::apply(qkv, bias, sequences, m_dropout, nextSeed());
    }

    Tensor normalise(const Tensor& x, const Norm& norm) override
    {
        if (norm.bias.defined())
            return at::layer_norm(x, x.size(1), norm.weight, norm.bias, norm.epsilon);
        return at::rms_norm(x, x.size(1), norm.weight, norm.epsilon);
    }

    Tensor drop(const Tensor& x) override
    {
        if (m_dropout == 0 || !x.is_cpu())
            return at::dropout(x, m_dropout, true);
        return DropoutFunction::apply(x, m_dropout, nextSeed());
    }

private:
    std::int64_t nextSeed() { return static_cast<std::int64_t>(m_seeds()); }

    torch::ScalarType m_type;
    double m_dropout;
    std::mt19937 m_seeds;
    std::optional<StockAttention> m_stock;
};

} // namespace

Tensor trainedLinear(const Tensor& x, const Linear& layer)
{
    const Tensor y = x.is_cpu() ? ProductFunction::apply(x.contiguous(), layer.weight)
                                : at::linear(x, layer.weight.to(x.dtype()));
    return layer.bias.defined() ? y + layer.bias.to(y.dtype()) : y;
}

std::unique_ptr<Operators> trainingOperators(Precision precision, double dropout,
                                             std::uint32_t seed)
{
    return std::make_unique<TrainingOperators>(precision, dropout, seed);
}

} // namespace traitmark
