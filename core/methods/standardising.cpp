#include "core/methods/standardising.h"

#include "core/domain/phrase.h"
#include "core/encoder/operators.h"

namespace traitmark {
namespace {

using torch::Tensor;

/// A class smaller than this has no curve to grade on.
constexpr std::int64_t minRelativeEssays = 10;

} // namespace

Tensor spreadOf(const Tensor& vectors)
{
    const Tensor spread = vectors.std(0, false);
    return spread.masked_fill(spread < 1e-6, 1);
}

Tensor standardised(const Tensor& vectors, const Tensor& centre, const Tensor& spread)
{
    return (vectors - centre).div_(spread * 4).tanh_() * 4;
}

std::map<const Prompt*, Tensor> rowsByPrompt(const std::vector<const Prompt*>& prompts,
                                             torch::Device device)
{
    std::map<const Prompt*, std::vector<std::int64_t>> classes;
    for (std::int64_t row = 0; const Prompt* prompt : prompts)
        classes[prompt].push_back(row++);
    std::map<const Prompt*, Tensor> result;
    for (const auto& [prompt, rows] : classes)
        result[prompt] = tensorOn(device, rows);
    return result;
}

void relate(const Tensor& vectors, const std::vector<const Prompt*>& prompts)
{
    for (const auto& [prompt, rows] : rowsByPrompt(prompts, vectors.device())) {
        if (rows.size(0) < minRelativeEssays) {
            throw std::runtime_error(Phrase::tr("A relative model grades on a curve, and needs at "
                                                "least ten essays of each prompt."));
        }
        const Tensor own = vectors.index_select(0, rows);
        vectors.index_copy_(0, rows, (own - own.mean(0)) / spreadOf(own));
    }
}

} // namespace traitmark
