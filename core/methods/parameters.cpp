#include "core/methods/parameters.h"

#include <ATen/CPUGeneratorImpl.h>

namespace traitmark {

Parameters::Parameters(std::uint32_t seed, torch::Device device)
    : m_generator(at::detail::createCPUGenerator(seed)), m_device(device)
{
}

Parameters::Parameters(SafetensorsFile file) : m_file(std::move(file)) {}

torch::Tensor Parameters::stored(const std::string& name, torch::IntArrayRef shape)
{
    // A copy, so that the file may be replaced while the model is in use.
    const torch::Tensor tensor = m_file->tensor(name, shape).to(torch::kFloat, false, true);
    if (!tensor.isfinite().all().item<bool>())
        m_file->fail(name + " holds something that is not a number");
    return m_tensors[name] = tensor;
}

torch::Tensor Parameters::trained(const std::string& name, torch::IntArrayRef shape, double spread)
{
    if (loaded())
        return stored(name, shape);
    return trained(name, (torch::randn(shape, m_generator) * spread).to(m_device));
}

torch::Tensor Parameters::trained(const std::string& name, const torch::Tensor& start)
{
    if (!loaded())
        return m_tensors[name] = start.requires_grad_();
    start.set_data(stored(name, start.sizes()));
    return m_tensors[name] = start.requires_grad_(false);
}

Linear Parameters::linear(const std::string& name, std::int64_t out, std::int64_t in)
{
    return {trained(name + ".weight", {out, in}, 1 / std::sqrt(3.0 * in)),
            trained(name + ".bias", {out}, 0)};
}

torch::Tensor Parameters::measured(const std::string& name, torch::IntArrayRef shape)
{
    return loaded() ? stored(name, shape) : m_tensors[name] = torch::zeros(shape, m_device);
}

} // namespace traitmark
