#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <torch/types.h>

namespace traitmark {

using NamedTensors = std::map<std::string, torch::Tensor>;

/// A file in the safetensors format: a JSON table of contents, and then plain numbers.
/// Everything that is wrong with one throws, naming the file.
class SafetensorsFile {
public:
    explicit SafetensorsFile(std::filesystem::path path);

    bool contains(const std::string& name) const { return m_contents.contains(name); }
    std::vector<std::string> names() const;
    /// Empty where there is no such entry.
    std::string metadata(const std::string& key) const;

    /// The tensor as it is stored. It maps the file by itself, so only the pages that are read
    /// take memory, and only while it lives.
    torch::Tensor tensor(const std::string& name) const;
    /// The same, and it must have this shape, where -1 is any size.
    torch::Tensor tensor(const std::string& name, torch::IntArrayRef shape) const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    struct Entry {
        torch::ScalarType type;
        std::vector<std::int64_t> shape;
        std::uint64_t offset;
    };
    void readContents();

    std::filesystem::path m_path;
    std::uint64_t m_size = 0;
    std::map<std::string, Entry> m_contents;
    std::map<std::string, std::string> m_metadata;
};

/// The bytes of a safetensors file.
std::string toSafetensors(const NamedTensors& tensors,
                          const std::map<std::string, std::string>& metadata);

} // namespace traitmark
