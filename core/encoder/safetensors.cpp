#include "core/encoder/safetensors.h"

#include "core/domain/phrase.h"
#include "core/encoder/matrix.h"

#include <fstream>

namespace traitmark {
namespace {

using nlohmann::json;

constexpr std::uint64_t maxContentsBytes = 16 << 20;

const std::map<std::string, torch::ScalarType> types{
    {"F32", torch::kFloat}, {"F16", torch::kHalf}, {"BF16", torch::kBFloat16},
    {"I64", torch::kLong},  {"U8", torch::kByte},
};

} // namespace

SafetensorsFile::SafetensorsFile(std::filesystem::path path) : m_path(std::move(path))
{
    try {
        readContents();
    } catch (const json::exception&) {
        fail(Phrase::tr("its table of contents is damaged"));
    }
}

void SafetensorsFile::readContents()
{
    std::error_code error;
    m_size = std::filesystem::file_size(m_path, error);
    std::ifstream stream(m_path, std::ios::binary);
    if (error || !stream)
        fail(error ? error.message() : std::string(Phrase::tr("it cannot be opened")));
    std::uint64_t length = 0;
    if (!stream.read(reinterpret_cast<char*>(&length), sizeof length) ||
        length > std::min(m_size - sizeof length, maxContentsBytes))
        fail(Phrase::tr("it is not a file of model weights, or it is cut short"));
    std::string text(length, ' ');
    stream.read(text.data(), static_cast<std::streamsize>(length));

    const std::uint64_t start = sizeof length + length;
    // Its numbers are all whole, and a real one need not fit the type that it is read into.
    const json contents = json::parse(text, [this](int, json::parse_event_t, const json& value) {
        if (value.is_number_float())
            fail(Phrase::tr("its table of contents is damaged"));
        return true;
    });
    for (const auto& [name, entry] : contents.items()) {
        if (name == "__metadata__") {
            entry.get_to(m_metadata);
            continue;
        }
        const auto type = types.find(entry.at("dtype"));
        if (type == types.end())
            continue;
        const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
        const auto shape = entry.at("shape").get<std::vector<std::int64_t>>();
        double bytes = torch::elementSize(type->second); // A double cannot overflow.
        for (const std::int64_t size : shape)
            bytes *= size >= 0 && size <= INT32_MAX ? size : NAN;
        if (begin > end || bytes != static_cast<double>(end - begin))
            fail(Phrase::tr("the size of %1 does not match its shape").arg(name));
        if (end > m_size - start)
            fail(Phrase::tr("it is cut short"));
        m_contents[name] = {type->second, shape, start + begin};
    }
}

std::vector<std::string> SafetensorsFile::names() const
{
    std::vector<std::string> result;
    result.reserve(m_contents.size());
    for (const auto& [name, entry] : m_contents)
        result.push_back(name);
    return result;
}

std::string SafetensorsFile::metadata(const std::string& key) const
{
    return m_metadata.contains(key) ? m_metadata.at(key) : "";
}

torch::Tensor SafetensorsFile::tensor(const std::string& name) const
{
    if (!contains(name))
        fail(Phrase::tr("it has no tensor %1").arg(name));
    const Entry& entry = m_contents.at(name);
    const auto size = static_cast<std::int64_t>(torch::elementSize(entry.type));
    torch::Tensor bytes = torch::from_file(m_path.string(), false, m_size, torch::kByte)
                              .narrow(0, entry.offset, c10::multiply_integers(entry.shape) * size);
    if (entry.offset % size != 0)
        bytes = bytes.clone();
    return bytes.view(entry.type).view(entry.shape);
}

torch::Tensor SafetensorsFile::tensor(const std::string& name, torch::IntArrayRef shape) const
{
    torch::Tensor found = tensor(name);
    const auto fits = [](std::int64_t wanted, std::int64_t size) {
        return wanted == -1 || wanted == size;
    };
    if (!std::ranges::equal(shape, found.sizes(), fits))
        fail(Phrase::tr("%1 should have the shape %2 and has %3")
                 .arg(name, c10::str(shape), c10::str(found.sizes())));
    return found;
}

void SafetensorsFile::fail(const std::string& cause) const
{
    throw std::runtime_error(Phrase::tr("Cannot use %1: %2.").arg(m_path.string(), cause));
}

std::string toSafetensors(const NamedTensors& tensors,
                          const std::map<std::string, std::string>& metadata)
{
    json contents{{"__metadata__", metadata}};
    std::string data;
    for (const auto& [name, tensor] : tensors) {
        const torch::Tensor dense = tensor.detach().cpu().contiguous();
        const auto type =
            std::ranges::find(types, dense.scalar_type(), &decltype(types)::value_type::second);
        TORCH_CHECK(type != types.end(), name, " has a type that cannot be stored");
        contents[name] = {{"dtype", type->first},
                          {"shape", dense.sizes().vec()},
                          {"data_offsets", {data.size(), data.size() + dense.nbytes()}}};
        data.append(static_cast<const char*>(dense.const_data_ptr()), dense.nbytes());
    }
    std::string text = contents.dump();
    const std::uint64_t length = roundUp(std::ssize(text), 8);
    text.resize(length, ' ');
    return std::string(reinterpret_cast<const char*>(&length), sizeof length) + text + data;
}

} // namespace traitmark
