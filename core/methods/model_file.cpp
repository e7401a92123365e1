#include "core/methods/model_file.h"

#include "core/encoder/safetensors.h"
#include "core/methods/model_card.h"

namespace traitmark {
namespace {

constexpr const char* noteKey = "note";

/// Training moves every part of a tensor, so its start stands for it, and a large model is known
/// without being read.
constexpr std::size_t sampledBytes = 4096;

} // namespace

// Projects store a hash of the essence, so it must stay as it is. That is why the card is taken as
// it was written, and not as this program would write it.
ModelOutline readOutline(const std::filesystem::path& modelFile)
{
    const SafetensorsFile file(modelFile);
    nlohmann::json card = nlohmann::json::parse(file.metadata(modelCardKey));
    ModelOutline outline{{card.at("name"), file.metadata(noteKey)}};
    card.erase("name");
    outline.essence = card.dump();
    for (const std::string& name : file.names()) {
        const torch::Tensor tensor = file.tensor(name);
        outline.essence.append(static_cast<const char*>(tensor.const_data_ptr()),
                               std::min(tensor.nbytes(), sampledBytes));
    }
    return outline;
}

std::string relabelled(const std::filesystem::path& modelFile, const ModelLabel& label)
{
    const SafetensorsFile file(modelFile);
    nlohmann::json card = nlohmann::json::parse(file.metadata(modelCardKey));
    card["name"] = label.name;
    std::map<std::string, std::string> metadata{{modelCardKey, card.dump()}};
    if (!label.note.empty())
        metadata[noteKey] = label.note;
    NamedTensors tensors;
    for (const std::string& name : file.names())
        tensors[name] = file.tensor(name);
    return toSafetensors(tensors, metadata);
}

} // namespace traitmark
