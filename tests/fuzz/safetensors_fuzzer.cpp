#include "core/encoder/safetensors.h"
#include "tests/fuzz/fuzzing.h"

namespace traitmark::fuzzing {

void read(const QByteArray& file)
{
    refusable([&] {
        const SafetensorsFile tensors(scratchFile("model.safetensors", file).toStdString());
        for (const std::string& name : tensors.names())
            tensors.tensor(name).to(torch::kFloat).sum();
    });
}

} // namespace traitmark::fuzzing
