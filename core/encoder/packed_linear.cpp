#include "core/encoder/packed_linear.h"

#include "core/domain/parallel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace traitmark {
namespace {

constexpr std::int64_t blockRows = 128;
constexpr std::int64_t panelColumns = 256;

/// A few columns of a transformer's input are far larger than the rest, and would take most of a
/// byte's range. So each column is centred, and half of any excess spread moves into the weights
/// (Xiao et al., SmoothQuant). On RoBERTa this cuts the rounding error to a third.
void measureColumns(const Matrix& sample, std::vector<float>& centre, std::vector<float>& spread)
{
    for (std::int64_t c = 0; c < sample.columns; ++c) {
        double sum = 0;
        double squares = 0;
        for (std::int64_t r = 0; r < sample.rows; ++r) {
            const double x = sample.row<float>(r)[c];
            sum += x;
            squares += x * x;
        }
        const double mean = sum / sample.rows;
        centre[c] = mean;
        spread[c] = std::sqrt(std::max(squares / sample.rows - mean * mean, 1e-12));
    }
    const float usual = std::reduce(spread.begin(), spread.end()) / spread.size();
    for (float& value : spread)
        value = std::sqrt(std::max(value / usual, 1.0F));
}

} // namespace

PackedLinear::PackedLinear(const Matrix& weight, const float* bias, Precision precision,
                           const Matrix& sample)
    : m_precision(precision), m_inputs(weight.columns),
      m_panels(roundUp(weight.rows, panelColumns) / panelColumns), m_bias(weight.rows),
      m_steps(weight.rows), m_totals(weight.rows)
{
    if (bias)
        std::copy_n(bias, weight.rows, m_bias.begin());
    std::vector<float> centre(m_inputs, 0);
    std::vector<float> spread(m_inputs, 1);
    if (precision == Precision::Int8 && sample.data) {
        measureColumns(sample, centre, spread);
        for (std::int64_t c = 0; c < m_inputs; ++c) {
            m_gain.push_back(1 / spread[c]);
            m_shift.push_back(-centre[c] / spread[c]);
        }
    }
    parallelFor(m_panels.size(), [&](std::size_t index) {
        thread_local MatrixBuffer buffer;
        const auto first = static_cast<std::int64_t>(index) * panelColumns;
        Matrix panel = weight.rowRange(first, std::min(panelColumns, weight.rows - first));
        if (precision == Precision::Int8) {
            panel = quantisePanel(panel, first, centre, spread, buffer);
        } else if (precision == Precision::Bf16) {
            const Matrix rounded = buffer.shape(Element::BFloat, panel.rows, panel.columns);
            prepareRows(panel, {}, rounded);
            panel = rounded;
        }
        m_panels[index] = PackedMatrix(panel.t());
    });
}

Matrix PackedLinear::quantisePanel(const Matrix& weight, std::int64_t first,
                                   const std::vector<float>& centre,
                                   const std::vector<float>& spread, MatrixBuffer& buffer)
{
    // Without VNNI two products are added in 16 bits, which 255 * 63 * 2 just fits.
    const float limit = Processor::current().vnni ? 127 : 63;
    const Matrix bytes = buffer.shape(Element::Int8, weight.rows, weight.columns);
    for (std::int64_t r = 0; r < weight.rows; ++r) {
        const QuantisedWeights rounded =
            quantiseWeights(weight.row<float>(r), spread.data(), centre.data(), weight.columns,
                            limit, bytes.row<std::int8_t>(r));
        m_steps[first + r] = rounded.step;
        m_totals[first + r] = rounded.total;
        m_bias[first + r] += rounded.atCentre;
    }
    return bytes;
}

void PackedLinear::apply(const Matrix& in, RowInput steps, const Matrix& residual,
                         const RowNorm& after, const Matrix& out) const
{
    thread_local MatrixBuffer inputBuffer;
    thread_local MatrixBuffer sumBuffer;
    const bool bytes = m_precision == Precision::Int8;
    const Element floating = m_precision == Precision::Bf16 ? Element::BFloat : Element::Float;
    if (!m_gain.empty()) {
        steps.gain = m_gain.data();
        steps.shift = m_shift.data();
    }

    std::array<RowRange, blockRows> ranges;
    const std::int64_t blocks = roundUp(in.rows, blockRows) / blockRows;
    for (std::int64_t block = 0, top = 0; block < blocks; ++block) {
        // Even blocks, since a thin last one would read all the weights for a few rows.
        const std::int64_t left = in.rows - top;
        const std::int64_t rows = std::min(left, roundUp(left / (blocks - block), laneCount));
        const Matrix input = inputBuffer.shape(bytes ? Element::UInt8 : floating, rows, m_inputs);
        prepareRows(in.rowRange(top, rows), steps, input, ranges.data());
        const Matrix result = out.rowRange(top, rows);
        for (std::int64_t first = 0; first < out.columns; first += panelColumns) {
            const std::int64_t columns = std::min(panelColumns, out.columns - first);
            const Matrix sums =
                sumBuffer.shape(bytes ? Element::Int32 : Element::Float, rows, columns);
            m_panels[first / panelColumns].multiply(input, sums);
            finishRows(sums,
                       {&m_bias[first], residual.rowRange(top, rows).columnRange(first, columns),
                        ranges.data(), &m_steps[first], &m_totals[first]},
                       result.columnRange(first, columns));
        }
        if (after.weight)
            normaliseRows(result, after);
        top += rows;
    }
}

} // namespace traitmark
