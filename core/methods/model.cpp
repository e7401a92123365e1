#include "core/methods/model.h"

#include "core/encoder/runtime.h"
#include "core/methods/calibration.h"
#include "core/methods/network.h"
#include "core/methods/text_filter.h"

namespace traitmark {
namespace {

using torch::Tensor;

/// A class smaller than this has no curve to grade on.
constexpr std::size_t minRelativeEssays = 10;

Tensor spreadOf(const Tensor& vectors)
{
    const Tensor spread = vectors.std(0, false);
    return spread.masked_fill(spread < 1e-6, 1);
}

/// Within each prompt, takes the essays' own mean and spread out.
void relate(const Tensor& vectors, const std::vector<const Prompt*>& prompts)
{
    std::map<const Prompt*, std::vector<std::int64_t>> classes;
    for (std::int64_t row = 0; const Prompt* prompt : prompts)
        classes[prompt].push_back(row++);
    for (const auto& [prompt, rows] : classes) {
        if (rows.size() < minRelativeEssays)
            throw std::runtime_error("A relative model grades on a curve, and needs at least ten "
                                     "essays of each prompt.");
        const Tensor index = torch::tensor(rows);
        const Tensor own = vectors.index_select(0, index);
        vectors.index_copy_(0, index, (own - own.mean(0)) / spreadOf(own));
    }
}

} // namespace

struct Model::Parts {
    Parts(ModelCard described, Parameters source, const Backbone& backbone)
        : card(std::move(described)), parameters(std::move(source)),
          centre(parameters.measured("input_centre", {card.encodingWidth + card.featureCount})),
          spread(parameters.measured("input_spread", centre.sizes())),
          network(card.recipe.isMlpas() ? makeMlpas(card, parameters, backbone)
                                        : makeMaple(card, parameters))
    {
    }

    /// A batch whose vectors are not yet standardised.
    Batch gather(std::vector<const EssayInput*> essays, std::vector<const Prompt*> prompts) const
    {
        const Tensor vectors = torch::empty({std::ssize(essays), centre.size(0)});
        for (auto* out = vectors.data_ptr<float>(); const EssayInput* essay : essays) {
            if (std::ssize(essay->encoding) != card.encodingWidth ||
                std::ssize(essay->features) != card.featureCount)
                throw std::runtime_error("The model " + card.name +
                                         " does not fit its backbone or this program's features.");
            out =
                std::ranges::copy(essay->features, std::ranges::copy(essay->encoding, out).out).out;
        }
        if (card.recipe.relative)
            relate(vectors, prompts);
        return {std::move(essays), std::move(prompts), vectors.to(centre.device())};
    }

    Batch gather(const Dataset& dataset, const Selection& selection) const
    {
        std::vector<const EssayInput*> essays;
        std::vector<const Prompt*> prompts;
        for (const std::size_t index : selection) {
            essays.push_back(&dataset.essays[index].input);
            prompts.push_back(&dataset.prompts[dataset.essays[index].prompt]);
        }
        return gather(std::move(essays), std::move(prompts));
    }

    /// Levels off at four deviations, so that no one oddity can carry a score away.
    Batch standardise(Batch batch) const
    {
        batch.vectors.sub_(centre).div_(spread * 4).tanh_().mul_(4);
        return batch;
    }

    ModelCard card;
    Parameters parameters;
    Tensor centre;
    Tensor spread;
    std::unique_ptr<Network> network;
    TextFilter seen;
};

Model Model::train(ModelCard card, const Backbone& backbone, const Dataset& dataset,
                   const Split& split, const TrainingWatch& watch, const std::string& device)
{
    prepareRuntime();
    const Recipe recipe = card.recipe;
    const auto parts =
        std::make_shared<Parts>(describeTraining(std::move(card), dataset, split),
                                Parameters(recipe.seed, torch::Device(device)), backbone);
    Batch train = parts->gather(dataset, split.train);
    parts->centre.copy_(train.vectors.mean(0));
    parts->spread.copy_(spreadOf(train.vectors));
    train = parts->standardise(std::move(train));
    const Batch dev = parts->standardise(parts->gather(dataset, split.dev));

    const auto devAgreement = [&] {
        const torch::NoGradGuard noGradients;
        calibrate(parts->card, dataset, split.dev,
                  valuesOf(parts->network->predict(dev).positions));
        return parts->card.devAgreement;
    };
    runTraining(parts->parameters.all(), recipe,
                parts->network->course(dataset, split.train, train), devAgreement, watch);
    devAgreement();

    parts->seen.bytes.resize((train.essays.size() + dev.essays.size()) * TextFilter::bytesPerText);
    for (const auto& essays : {train.essays, dev.essays}) {
        for (const EssayInput* essay : essays)
            parts->seen.add(essay->digest);
    }
    return Model(parts);
}

Model Model::load(const std::filesystem::path& path, const Backbone& backbone)
{
    prepareRuntime();
    ModelCard card = ModelCard::read(path);
    const SafetensorsFile file(path);
    const auto parts = std::make_shared<Parts>(std::move(card), Parameters(file), backbone);
    const Tensor seen = file.tensor("seen", {-1}).to(torch::kByte);
    if (seen.numel() == 0 || parts->spread.le(0).any().item<bool>())
        file.fail("its statistics are damaged");
    parts->seen.bytes.assign(seen.data_ptr<std::uint8_t>(),
                             seen.data_ptr<std::uint8_t>() + seen.numel());
    return Model(parts);
}

std::string Model::bytes() const
{
    NamedTensors tensors = m_parts->parameters.all();
    tensors["seen"] = torch::tensor(m_parts->seen.bytes, torch::kByte);
    return toSafetensors(tensors, {{modelCardKey, card().toJson()}});
}

const ModelCard& Model::card() const
{
    return m_parts->card;
}

std::vector<Prototype> Model::prototypes(int trait) const
{
    return m_parts->network->prototypes(trait);
}

bool Model::hasSeen(std::uint64_t digest) const
{
    return m_parts->seen.contains(digest);
}

std::vector<Prediction> Model::predict(std::span<const EssayInput* const> essays,
                                       const Prompt& prompt) const
{
    if (essays.empty())
        return {};
    const torch::NoGradGuard noGradients;
    const Batch batch = m_parts->standardise(
        m_parts->gather({essays.begin(), essays.end()}, std::vector(essays.size(), &prompt)));
    const Outputs outputs = m_parts->network->predict(batch);

    std::vector<Prediction> predictions;
    for (std::int64_t row = 0; row < std::ssize(essays); ++row) {
        Prediction& prediction = predictions.emplace_back(
            valuesOf(outputs.positions[row]), valuesOf(outputs.embeddings[row]),
            outputs.unprojected.defined() ? valuesOf(outputs.unprojected[row])
                                          : std::vector<float>(),
            valuesOf(batch.vectors[row].slice(0, 0, card().encodingWidth)),
            valuesOf(batch.vectors[row].slice(0, card().encodingWidth)));
        for (std::size_t i = 0; const LearnedTrait& trait : card().traits) {
            float& position = prediction.positions[i++];
            position = trait.spread > 0 ? trait.slope * position + trait.offset : NAN;
        }
    }
    return predictions;
}

} // namespace traitmark
