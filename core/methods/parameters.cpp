#include "core/methods/parameters.h"

#include "core/domain/phrase.h"

#include <ATen/CPUGeneratorImpl.h>

namespace traitmark {

Parameters::Parameters(std::uint32_t seed, torch::Device device,
                       std::optional<SafetensorsFile> base)
    : m_file(std::move(base)), m_generator(at::detail::createCPUGenerator(seed)), m_device(device)
{
}

Parameters::Parameters(SafetensorsFile file) : m_file(std::move(file)) {}

torch::Tensor Parameters::stored(const std::string& name, torch::IntArrayRef shape) const
{
    // A copy, so that the file may be replaced while the model is in use.
    torch::Tensor tensor = m_file->tensor(name, shape).to(torch::kFloat, false, true);
    if (!tensor.isfinite().all().item<bool>())
        m_file->fail(Phrase::tr("%1 holds something that is not a number").arg(name));
    return tensor;
}

bool Parameters::inherit(const std::string& name, const torch::Tensor& tensor) const
{
    if (!m_file || !m_file->contains(name))
        return false;
    const torch::Tensor base = m_file->tensor(name);
    const bool grown = base.dim() > 0 && tensor.dim() > 0 && base.size(0) < tensor.size(0);
    const torch::Tensor rows = grown ? tensor.detach().narrow(0, 0, base.size(0)) : tensor.detach();
    rows.copy_(stored(name, rows.sizes()));
    return !grown;
}

torch::Tensor Parameters::trained(const std::string& name, torch::IntArrayRef shape, double spread)
{
    if (loaded())
        return measured(name, shape);
    return trained(name, (torch::randn(shape, m_generator) * spread).to(m_device));
}

torch::Tensor Parameters::trained(const std::string& name, const torch::Tensor& start)
{
    if (loaded())
        start.set_data(stored(name, start.sizes()));
    return m_tensors[name] = start.requires_grad_(!loaded() && !inherit(name, start));
}

Linear Parameters::linear(const std::string& name, std::int64_t out, std::int64_t in)
{
    return {trained(name + ".weight", {out, in}, 1 / std::sqrt(3.0 * in)),
            trained(name + ".bias", {out}, 0)};
}

torch::Tensor Parameters::measured(const std::string& name, torch::IntArrayRef shape)
{
    if (loaded())
        return m_tensors[name] = stored(name, shape);
    inherit(name, m_tensors[name] = torch::zeros(shape, m_device));
    return m_tensors[name];
}

} // namespace traitmark
