#pragma once

#include "core/methods/network.h"
#include "core/methods/trained_encoder.h"

#include <mutex>

namespace traitmark {

/// MAPLE's essay vector, from an encoder whose top layers learn.
class TunedLayers {
public:
    using Essays = std::span<const EssayInput* const>;

    TunedLayers(const Recipe& recipe, Parameters& parameters, const Backbone& backbone);

    std::int64_t width() const { return m_centre.size(0); }

    /// Starts training on these essays, which must outlive it: takes the statistics that
    /// standardise all vectors from theirs, and gives those.
    torch::Tensor start(Essays essays, const Progress& progress);
    void finish();

    /// [essays, width], standardised and without gradients.
    torch::Tensor encode(Essays essays, const Progress& progress) const;

    /// Carries the gradient of a loss from the essays' vectors into the layers. An episode is too
    /// large to keep all its activations, so each shard computes those of a few essays again.
    std::vector<Shard> shards(Essays essays, const torch::Tensor& gradient) const;

private:
    torch::Tensor pass(Essays essays) const;
    /// The input of the first layer that learns: [tokens, width].
    torch::Tensor frozenRows(const EssayInput* essay) const;
    torch::Tensor raw(Essays essays, const Progress& progress) const;

    TrainedEncoder m_top;
    std::int64_t m_pooled;
    torch::Tensor m_centre, m_spread;

    /// While training on the processor: the layers below, packed as for scoring, and what they
    /// gave for as many essays as fit.
    std::optional<Encoder> m_frozen;
    std::unique_ptr<Operators> m_frozenOperators;
    mutable std::mutex m_mutex;
    mutable std::unordered_map<const EssayInput*, torch::Tensor> m_kept;
    mutable std::size_t m_keptBytes = 0;
};

} // namespace traitmark
