#pragma once

#include "core/encoder/operators.h"

namespace traitmark {

using Tokens = std::vector<int>;

/// Token vectors on their way through the layers: sequences end to end, with no padding between.
struct Hidden {
    torch::Tensor rows; // [tokens, width], fp32
    std::vector<std::int64_t> lengths;
    /// For T5, the Attention::bias that every layer shares.
    torch::Tensor bias;
};

/// A transformer encoder of any family. Training and scoring differ only in their Operators.
class Encoder {
public:
    /// Loads the first `layers` layers of the backbone in a hub folder; 0 means all.
    Encoder(const std::filesystem::path& folder, std::int64_t layers,
            torch::Device device = torch::kCPU);

    const EncoderConfig& config() const { return m_config; }

    /// The input of the first layer. No sequence may be longer than the window.
    Hidden embed(Operators& operators, std::span<const Tokens> sequences) const;
    /// The input of a later layer, from the sequences' rows as the one before gave them.
    Hidden resume(const torch::Tensor& rows, std::vector<std::int64_t> lengths) const;
    /// A last layer may be given the indices of the only rows that will be read, and gives those.
    Hidden layer(Operators& operators, Hidden hidden, std::int64_t index,
                 const torch::Tensor& onlyRows = {}) const;
    /// What the encoder gives if it stops here.
    torch::Tensor output(Operators& operators, const Hidden& hidden) const;
    /// All three: [tokens, width], and perhaps rows after them that belong to no sequence.
    torch::Tensor run(Operators& operators, std::span<const Tokens> sequences) const;

    /// Makes the layers from `first` up trainable, and gives their tensors.
    std::vector<torch::Tensor> unfreeze(std::int64_t first);

    /// Packs the weights into operators for scoring, which alone can run this encoder afterwards.
    std::unique_ptr<Operators> pack(Precision precision);

private:
    torch::Tensor bias() const;

    EncoderConfig m_config;
    EncoderWeights m_weights;
    /// For T5, the bucket of each column of Attention::bias.
    torch::Tensor m_buckets;
    /// Training rounds the number of rows up to a multiple of this, so that shapes recur.
    std::int64_t m_rowMultiple = 1;
};

} // namespace traitmark
