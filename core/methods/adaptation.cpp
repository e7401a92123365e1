#include "core/methods/adaptation.h"

#include "core/domain/parallel.h"
#include "core/encoder/runtime.h"

#include <numeric>
#include <torch/types.h>
#include <unordered_map>

namespace traitmark {
namespace {

using torch::Tensor;

// Standard deviations on the common scale, before any mark is seen. Chosen on ASAP's dev essays.
constexpr double offsetSpread = 0.2;
constexpr double lengthSpread = 0.04;
constexpr double encodingSpread = 0.11;
constexpr double featureSpread = 0.07;
constexpr double gramSpread = 0.06;
constexpr double noiseSpread = 0.09;
/// The mean squared distance at which two essays' likeness has fallen to 1 / e.
constexpr double reach = 3;

/// The spread of the estimates is stretched by this much until marks say otherwise, and the guess
/// counts for this many marks. The same for the size of the errors, against what the fit expects.
constexpr double usualStretch = 1.5;
constexpr double stretchWeight = 20;
constexpr double usualErrorRatio = 0.8;
constexpr double errorWeight = 8;
constexpr double normalQuantile90 = 1.2816;

/// With more marks than this, essays are compared with only so many of them (Nystroem's method).
constexpr std::size_t maxLandmarks = 1200;
/// Up to this many marks, even the stretch is found again without the mark that is held out.
constexpr std::int64_t maxMarksForPairs = 300;

/// The slope on the model's prediction: what is expected, and how far marks may move it.
std::pair<double, double> slopeOf(Prior::Kind kind)
{
    if (kind == Prior::Kind::Unknown)
        return {0, 0.5};
    return kind == Prior::Kind::Known ? std::pair(0.65, 0.15) : std::pair(0.5, 0.0);
}

Tensor indicesOf(std::span<const std::size_t> indices)
{
    return torch::tensor(std::vector<std::int64_t>(indices.begin(), indices.end()));
}

/// [essays, landmarks]
Tensor vectorLikeness(std::span<const EssayTraces> essays, const Tensor& landmarks,
                      std::vector<float> Prediction::* part)
{
    const std::int64_t width = std::ssize(essays.front().prediction->*part);
    const Tensor vectors = torch::empty({std::ssize(essays), width}, torch::kDouble);
    for (auto* out = vectors.data_ptr<double>(); const EssayTraces& essay : essays)
        out = std::ranges::copy(essay.prediction->*part, out).out;
    const Tensor squares = vectors.norm(2, 1).square();
    return vectors.mm(vectors.index_select(0, landmarks).t())
        .mul_(2)
        .sub_(squares.unsqueeze(1))
        .sub_(squares.index_select(0, landmarks))
        .div_(reach * std::max<std::int64_t>(width, 1))
        .exp_();
}

/// The cosine between sets of grams: [essays, landmarks]
Tensor gramLikeness(std::span<const EssayTraces> essays, std::span<const std::size_t> landmarks)
{
    std::unordered_map<std::uint32_t, std::vector<std::uint16_t>> holders;
    for (std::uint16_t column = 0; const std::size_t landmark : landmarks) {
        for (const std::uint32_t gram : *essays[landmark].grams)
            holders[gram].push_back(column);
        ++column;
    }
    const Tensor shared = torch::zeros({std::ssize(essays), std::ssize(landmarks)}, torch::kDouble);
    parallelFor(essays.size(), [&, cells = shared.data_ptr<double>()](std::size_t i) {
        double* row = cells + i * landmarks.size();
        for (const std::uint32_t gram : *essays[i].grams) {
            if (const auto found = holders.find(gram); found != holders.end()) {
                for (const std::uint16_t column : found->second)
                    ++row[column];
            }
        }
        for (const std::size_t landmark : landmarks)
            *row++ /= std::sqrt(1e-9 + essays[i].grams->size() * essays[landmark].grams->size());
    });
    return shared;
}

/// The same choice in whatever order the essays come.
std::vector<std::size_t> chooseLandmarks(std::span<const EssayTraces> essays,
                                         std::span<const std::size_t> marked)
{
    std::vector<std::pair<std::uint32_t, std::size_t>> drawn;
    for (const std::size_t index : marked) {
        const std::vector<std::uint32_t>& grams = *essays[index].grams;
        drawn.emplace_back(std::reduce(grams.begin(), grams.end()) * 0x9E3779B1U, index);
    }
    std::ranges::sort(drawn);
    std::vector<std::size_t> landmarks(std::min(drawn.size(), maxLandmarks));
    for (std::size_t i = 0; i < landmarks.size(); ++i)
        landmarks[i] = drawn[i].second;
    return landmarks;
}

/// Regression shrinks towards the mean, and rounding would then lose the outer levels. So
/// estimates are stretched to the spread of the marks, which `heldOut` predict.
/// All are [cases, marks] but `estimates`, [cases]; `counts` is 0 for a mark that a case lacks.
Tensor stretched(const Tensor& estimates, const Tensor& marks, const Tensor& heldOut,
                 const Tensor& counts)
{
    const Tensor n = counts.sum(1);
    const auto meanOf = [&](const Tensor& x) { return (x * counts).sum(1) / n; };
    const auto spreadOf = [&](const Tensor& x) {
        return meanOf((x - meanOf(x).unsqueeze(1)).square()).sqrt();
    };
    const Tensor ratio = (spreadOf(marks) / spreadOf(heldOut).clamp_min(0.02)).clamp_max(2.5);
    const Tensor stretch = (stretchWeight * usualStretch + n * ratio) / (stretchWeight + n);
    return torch::where(n > 0, meanOf(marks) + stretch * (estimates - meanOf(marks)), estimates);
}

} // namespace

/// The kernel as features, so that the process is a ridge regression.
struct Adaptation::Basis {
    Tensor marked;
    Tensor features; // [essays, landmarks + 2]
    /// The part of each essay's variance that no landmark accounts for.
    Tensor unexplained;
};

Adaptation::Adaptation(std::span<const EssayTraces> essays, std::span<const std::size_t> marked)
{
    prepareRuntime();
    const std::vector<std::size_t> chosen = chooseLandmarks(essays, marked);
    const Tensor landmarks = indicesOf(chosen);
    Tensor kernel = gramLikeness(essays, chosen).mul_(gramSpread * gramSpread);
    kernel.add_(vectorLikeness(essays, landmarks, &Prediction::encoding),
                std::pow(encodingSpread, 2));
    kernel.add_(vectorLikeness(essays, landmarks, &Prediction::features),
                std::pow(featureSpread, 2));
    const Tensor among = kernel.index_select(0, landmarks);
    among.diagonal().add_(1e-8); // Two marked essays may be the same.
    kernel = at::linalg_solve_triangular(at::linalg_cholesky(among).t(), kernel, true, false);

    std::vector<double> lengths;
    for (const EssayTraces& essay : essays)
        lengths.push_back(std::log1p(essay.grams->size()));
    const Tensor indices = indicesOf(marked);
    Tensor length = torch::tensor(lengths, torch::kDouble).unsqueeze(1);
    length = (length - length.index_select(0, indices).mean()) * lengthSpread;
    const double variance = std::pow(std::hypot(gramSpread, encodingSpread, featureSpread), 2);
    m_basis = std::make_unique<Basis>(
        indices, torch::cat({kernel, length, torch::full_like(length, offsetSpread)}, 1),
        (variance - kernel.norm(2, 1).square()).clamp_min(0));
}

Adaptation::~Adaptation() = default;

std::vector<Estimate> Adaptation::fit(const Prior& prior, const std::vector<double>& values) const
{
    const Tensor& marked = m_basis->marked;
    const Tensor marks = torch::tensor(values, torch::kDouble);
    const Tensor model = torch::tensor(prior.positions, torch::kDouble);
    const Tensor centred = model - model.index_select(0, marked).mean();
    const auto [slope, slopeSpread] = slopeOf(prior.kind);
    const Tensor expected = model - (1 - slope) * centred;

    // With features F and A = F'F + noise I = L L', the rows of F L'^-1 give the hat matrix.
    constexpr double noise = noiseSpread * noiseSpread;
    Tensor rows = torch::cat({m_basis->features, centred.unsqueeze(1) * slopeSpread}, 1);
    Tensor own = rows.index_select(0, marked);
    const Tensor gram = own.t().mm(own);
    gram.diagonal().add_(noise);
    rows = at::linalg_solve_triangular(at::linalg_cholesky(gram).t(), rows, true, false);
    own = rows.index_select(0, marked);
    const Tensor fitted = expected + rows.mv(own.t().mv(marks - expected.index_select(0, marked)));
    const Tensor leverage = rows.norm(2, 1).square();

    const Tensor residuals = marks - fitted.index_select(0, marked);
    const Tensor freedom = 1 - leverage.index_select(0, marked);
    const Tensor heldOut = marks - residuals / freedom;
    const Tensor all = torch::ones({1, marks.size(0)}, torch::kDouble);
    Tensor ownEstimates = stretched(heldOut, marks, heldOut, all);
    if (marks.size(0) <= maxMarksForPairs) {
        // Row i has the other marks' held-out predictions as they would be without mark i.
        const Tensor hat = own.mm(own.t());
        const Tensor without = residuals + hat * (residuals / freedom).unsqueeze(1);
        const Tensor pairs = marks - without / (freedom - hat.square() / freedom.unsqueeze(1));
        ownEstimates = stretched(heldOut, marks, pairs.fill_diagonal_(0), 1 - torch::diag(all[0]));
    }
    const Tensor positions =
        stretched(fitted, marks, heldOut, all).index_copy(0, marked, ownEstimates);

    const Tensor variances =
        (noise * (1 + leverage) + m_basis->unexplained).index_copy(0, marked, noise / freedom);
    const Tensor errors = (marks - ownEstimates).square() * freedom / noise;
    const Tensor ratio =
        (errorWeight * usualErrorRatio + errors.sum()) / (errorWeight + marks.size(0));
    const Tensor margins = normalQuantile90 * (ratio * variances).sqrt();

    std::vector<Estimate> estimates(prior.positions.size());
    for (std::size_t i = 0; i < estimates.size(); ++i)
        estimates[i] = {positions.const_data_ptr<double>()[i], margins.const_data_ptr<double>()[i]};
    return estimates;
}

} // namespace traitmark
