#pragma once

#include "core/methods/model_card.h"
#include "core/methods/prediction.h"
#include "core/methods/training_watch.h"

#include <span>

namespace traitmark {

/// A trained model of either method. It is immutable, so threads may share it, and cheap to copy.
class Model {
public:
    /// `card` has the name, the recipe, the backbone's checksums and the versions. The device is
    /// one of libtorch's.
    ///
    /// Given the file of a base model, it adds the dataset's prompts to that, and trains only what
    /// is their own. The dataset must have the base's traits. Earlier prompts score as before.
    static Model train(ModelCard card, const Backbone& backbone, const Dataset& dataset,
                       const Split& split, const TrainingWatch& watch = {},
                       const std::string& device = "cpu", const std::filesystem::path& base = {});

    /// A model file is a safetensors file: data only, and checked here.
    static Model load(const std::filesystem::path& file, const Backbone& backbone);
    std::string bytes() const;

    const ModelCard& card() const;
    std::vector<Prototype> prototypes(int trait) const;

    /// Whether it was trained or calibrated on the text with this EssayInput::digest. It errs only
    /// towards yes, for about one text in a million.
    bool hasSeen(std::uint64_t digest) const;

    /// Under the setting `relative` the essays are measured against each other, so give a whole
    /// class. Otherwise the others can move only an essay's last bits.
    std::vector<Prediction> predict(std::span<const EssayInput* const> essays,
                                    const Prompt& prompt) const;

private:
    struct Parts;
    explicit Model(std::shared_ptr<const Parts> parts) : m_parts(std::move(parts)) {}
    std::shared_ptr<const Parts> m_parts;
};

} // namespace traitmark
