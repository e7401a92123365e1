#pragma once

#include "core/encoder/safetensors.h"
#include "core/encoder/weights.h"

namespace traitmark {

/// A model's tensors, which its parts ask for by name: from a file, new from a seed, or both.
class Parameters {
public:
    /// With the file of a base model, its tensors stay as they are. Only those that it lacks, or
    /// has fewer rows of, are trained.
    Parameters(std::uint32_t seed, torch::Device device, std::optional<SafetensorsFile> base = {});
    explicit Parameters(SafetensorsFile file);

    /// Whether all come from a file, and none will be trained.
    bool loaded() const { return !m_generator.defined(); }
    bool hasBase() const { return m_file && !loaded(); }
    torch::Device device() const { return m_device; }

    /// A tensor that training changes. A new one is normal noise of this spread.
    torch::Tensor trained(const std::string& name, torch::IntArrayRef shape, double spread);
    /// The same for a tensor that has its first value already.
    torch::Tensor trained(const std::string& name, const torch::Tensor& start);
    Linear linear(const std::string& name, std::int64_t out, std::int64_t in);
    /// A tensor that is measured and not trained. A new one is zeros.
    torch::Tensor measured(const std::string& name, torch::IntArrayRef shape);

    const NamedTensors& all() const { return m_tensors; }

private:
    torch::Tensor stored(const std::string& name, torch::IntArrayRef shape) const;
    /// Copies in the rows that the base model has, and tells whether that was all of them.
    bool inherit(const std::string& name, const torch::Tensor& tensor) const;

    std::optional<SafetensorsFile> m_file;
    torch::Generator m_generator;
    torch::Device m_device = torch::kCPU;
    NamedTensors m_tensors;
};

/// A tensor that views `values`, as one row.
inline torch::Tensor rowOf(const std::vector<float>& values)
{
    return torch::from_blob(const_cast<float*>(values.data()), {1, std::ssize(values)});
}

inline std::vector<float> valuesOf(const torch::Tensor& tensor)
{
    const torch::Tensor dense = tensor.detach().to(torch::kCPU, torch::kFloat).contiguous();
    return {dense.const_data_ptr<float>(), dense.const_data_ptr<float>() + dense.numel()};
}

} // namespace traitmark
