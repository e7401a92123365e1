#include "core/encoder/product.h"
#include "core/encoder/stock_attention.h"

#include <QTest>
#include <torch/autograd.h>

using namespace traitmark;
using torch::Tensor;

namespace {

using Function = std::function<Tensor()>;

Tensor leaf(torch::IntArrayRef shape)
{
    return torch::randn(shape).requires_grad_();
}

/// The largest relative difference between two functions' values and gradients.
double difference(const Function& ours, const Function& stock, const std::vector<Tensor>& inputs)
{
    const Tensor weights = torch::randn_like(stock());
    const auto results = [&](const Function& function) {
        const Tensor value = function().to(torch::kFloat);
        std::vector<Tensor> all = torch::autograd::grad({(value * weights).sum()}, inputs);
        all.push_back(value);
        return all;
    };
    double worst = 0;
    const std::vector<Tensor> expected = results(stock);
    for (std::size_t i = 0; const Tensor& found : results(ours)) {
        const double error = ((found - expected[i]).norm() / expected[i].norm()).item<double>();
        worst = error <= worst ? worst : error;
        ++i;
    }
    return worst;
}

const std::vector<std::int64_t> lengths{37, 1, 16};
constexpr std::int64_t rows = 64;
constexpr std::int64_t heads = 2;
constexpr std::int64_t width = 32;

} // namespace

class GradientTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("bf16");
        QTest::newRow("fp32") << false;
        if (Processor::current().bf16)
            QTest::newRow("bf16") << true;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, bf16);
        at::manual_seed(1);
        m_precision = bf16 ? Precision::Bf16 : Precision::Fp32;
        m_type = bf16 ? torch::kBFloat16 : torch::kFloat;
        m_tolerance = bf16 ? 2e-2 : 1e-4;
    }

    void linearLayersMatchLibtorch()
    {
        const Tensor x = leaf({rows, width});
        const Linear up{leaf({96, width}), leaf({96})};
        const Linear down{leaf({width, 96})};
        const Norm norm{leaf({width}), {}, 1e-6};
        const auto ours = [&] {
            const auto operators = trainingOperators(m_precision, 0, 0);
            const Tensor hidden = operators->linear(x, up, {.before = &norm});
            return operators->linear(hidden, down, {Activation::Gelu, nullptr, x});
        };
        const auto stock = [&] {
            const Tensor unit = at::rms_norm(x, width, norm.weight, norm.epsilon);
            return x + at::linear(at::gelu(at::linear(unit, up.weight, up.bias)), down.weight);
        };
        QCOMPARE_LT(difference(ours, stock, {x, up.weight, up.bias, down.weight, norm.weight}),
                    m_tolerance);
    }

    void attentionMatchesLibtorch()
    {
        const Tensor qkv = leaf({rows, 3 * width});
        const Sequences sequences{lengths, heads, 0.3, leaf({heads, 2 * rows})};
        const auto ours = [&] {
            return trainingOperators(m_precision, 0, 0)->attend(qkv.to(m_type), sequences);
        };
        const auto stock = [&] { return StockAttention(sequences, qkv)(qkv, 0); };
        QCOMPARE_LT(difference(ours, stock, {qkv, sequences.bias}), m_tolerance);
    }

    // With the seed fixed the masks are too, so a slope can be measured.
    void gradientsFollowTheDropoutMasks()
    {
        if (m_precision != Precision::Fp32)
            return;
        const Tensor x = leaf({rows, width});
        const Linear in{torch::randn({3 * width, width}) * 0.2};
        const Linear out{torch::randn({width, width})};
        const Tensor weights = torch::randn_like(x);
        const auto value = [&](const Tensor& input) {
            const auto operators = trainingOperators(m_precision, 0.3, 7);
            const Tensor mixed =
                operators->attend(operators->linear(input, in, {}), {lengths, heads, 0.3});
            return (operators->linear(mixed, out, {Activation::Gelu, nullptr, input}) * weights)
                .sum();
        };
        const Tensor gradient = torch::autograd::grad({value(x)}, {x})[0];
        const Tensor nudge = (gradient / gradient.std() + torch::randn_like(x)) * 1e-3;
        const double measured = (value(x + nudge) - value(x - nudge)).item<double>() / 2;
        QCOMPARE_LT(std::abs((gradient * nudge).sum().item<double>() / measured - 1), 2e-3);
    }

    void dropoutKeepsTheMeanAndIsNewEachTime()
    {
        const auto operators = trainingOperators(m_precision, 0.25, 1);
        const Tensor first = operators->drop(torch::ones({256, 256}, m_type)).to(torch::kFloat);
        const Tensor second = operators->drop(torch::ones({256, 256}, m_type));
        QCOMPARE_LT(std::abs(first.mean().item<double>() - 1), 0.02);
        const auto both = (first.eq(0) & second.eq(0)).to(torch::kFloat).mean().item<double>();
        QCOMPARE_LT(std::abs(both - 0.25 * 0.25), 0.005);
    }

    void cleanupTestCase()
    {
        for (const std::string& kernel : productKernels())
            QVERIFY2(!kernel.starts_with("ref"), kernel.c_str());
    }

private:
    Precision m_precision = Precision::Fp32;
    torch::ScalarType m_type = torch::kFloat;
    double m_tolerance = 0;
};

QTEST_GUILESS_MAIN(GradientTest)
#include "gradient_test.moc"
