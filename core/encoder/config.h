#pragma once

#include "core/encoder/activation.h"

#include <cstdint>
#include <filesystem>

namespace traitmark {

/// FLAN-T5 is a T5, and XLM-R a Roberta.
enum class Family { T5, Bert, Roberta, Bart };

/// The shape of a backbone's encoder.
struct EncoderConfig {
    Family family = Family::Bert;
    std::int64_t width = 0;
    std::int64_t heads = 0;
    std::int64_t headSize = 0;
    std::int64_t hiddenWidth = 0;
    std::int64_t layers = 0;
    std::int64_t vocabulary = 0;
    /// The most tokens that it reads at once, special ones included.
    std::int64_t window = 512;
    Activation activation = Activation::Gelu;
    double epsilon = 0;
    /// T5's relative positions.
    std::int64_t buckets = 0;
    std::int64_t maxDistance = 0;

    /// Reads config.json in a hub folder. Throws for an architecture that we do not have.
    static EncoderConfig load(const std::filesystem::path& folder);
};

} // namespace traitmark
