#pragma once

#include "core/methods/model_card.h"
#include "core/methods/parameters.h"
#include "core/methods/prediction.h"
#include "core/methods/trainer.h"

namespace traitmark {

/// Essays as a network takes them.
struct Batch {
    std::vector<const EssayInput*> essays;
    /// Each essay's prompt.
    std::vector<const Prompt*> prompts;
    /// [essays, encoding + features], standardised.
    torch::Tensor vectors;
    /// Long work on them stops when this says so.
    Progress progress;
};

struct Outputs {
    /// [essays, traits], on the common scale and not yet calibrated.
    torch::Tensor positions;
    /// [essays, traits * width]
    torch::Tensor embeddings;
    /// As Prediction::unprojected, or none.
    torch::Tensor unprojected;
    /// As Prediction::encoding, from a network that has an encoder of its own; or none.
    torch::Tensor encodings;
};

/// What is particular to a method.
class Network {
public:
    virtual ~Network() = default;

    /// How it learns from the essays of `selection`, which `batch` holds in that order.
    /// The course refers to all three arguments.
    virtual Course course(const Dataset& dataset, const Selection& selection,
                          const Batch& batch) = 0;

    /// Makes it ready to score, after the course on these same arguments.
    virtual void finish(const Dataset& dataset, const Selection& selection, const Batch& batch) = 0;

    virtual Outputs predict(const Batch& batch) const = 0;

    /// The prototypes of a trait, for a method that has any.
    virtual std::vector<Prototype> prototypes(int /*trait*/) const { return {}; }
};

/// Both keep a reference to the card.
std::unique_ptr<Network> makeMaple(const ModelCard& card, Parameters& parameters,
                                   const Backbone& backbone);
std::unique_ptr<Network> makeMlpas(const ModelCard& card, Parameters& parameters,
                                   const Backbone& backbone);

} // namespace traitmark
