#include "core/methods/model.h"

#include "core/domain/phrase.h"
#include "core/encoder/runtime.h"
#include "core/methods/calibration.h"
#include "core/methods/network.h"
#include "core/methods/standardising.h"
#include "core/methods/text_filter.h"

namespace traitmark {
namespace {

using torch::Tensor;

/// The name in a model file of the filter of one run's texts. Each added prompt brings another.
std::string filterName(std::size_t run)
{
    return run == 0 ? "seen" : "seen." + std::to_string(run);
}

std::vector<TextFilter> filtersIn(const SafetensorsFile& file)
{
    std::vector<TextFilter> filters;
    while (filters.empty() || file.contains(filterName(filters.size()))) {
        const Tensor bytes = file.tensor(filterName(filters.size()), {-1}).to(torch::kByte);
        if (bytes.numel() == 0)
            file.fail(Phrase::tr("its statistics are damaged"));
        filters.push_back(
            {{bytes.data_ptr<std::uint8_t>(), bytes.data_ptr<std::uint8_t>() + bytes.numel()}});
    }
    return filters;
}

/// What a card says after prompts were added: the base's calibration, so that its prompts' levels
/// stay as they were, and intervals that are wide enough for both.
ModelCard merged(ModelCard card, const ModelCard& base, const ModelCard& added)
{
    for (std::size_t i = 0; LearnedTrait& trait : card.traits) {
        const auto rates = [&](const LearnedPrompt& prompt) { return prompt.levels.contains(i); };
        if (std::ranges::any_of(card.prompts | std::views::drop(base.prompts.size()), rates))
            trait.margin = std::max(trait.margin, added.traits[i].margin);
        ++i;
    }
    card.devAgreement = std::lerp(added.devAgreement, base.devAgreement,
                                  static_cast<double>(base.devEssays) / card.devEssays);
    return card;
}

} // namespace

struct Model::Parts {
    Parts(ModelCard described, Parameters source, const Backbone& backbone)
        : card(std::move(described)), parameters(std::move(source)),
          centre(parameters.measured("input_centre", {card.encodingWidth + card.featureCount})),
          spread(parameters.measured("input_spread", centre.sizes())),
          network(card.recipe.isMlpas() ? makeMlpas(card, parameters, backbone)
                                        : makeMaple(card, parameters, backbone))
    {
    }

    /// A batch whose vectors are not yet standardised.
    Batch gather(std::vector<const EssayInput*> essays, std::vector<const Prompt*> prompts) const
    {
        const Tensor vectors = torch::empty({std::ssize(essays), centre.size(0)});
        for (auto* out = vectors.data_ptr<float>(); const EssayInput* essay : essays) {
            if (std::ssize(essay->encoding) != card.encodingWidth ||
                std::ssize(essay->features) != card.featureCount)
                throw std::runtime_error(
                    Phrase::tr("The model %1 does not fit its backbone or this program's features.")
                        .arg(card.name));
            out =
                std::ranges::copy(essay->features, std::ranges::copy(essay->encoding, out).out).out;
        }
        if (card.recipe.relative)
            relate(vectors, prompts);
        return {std::move(essays), std::move(prompts), vectors.to(centre.device())};
    }

    Batch gather(const Dataset& dataset, const Selection& selection, const Progress& progress) const
    {
        std::vector<const EssayInput*> essays;
        std::vector<const Prompt*> prompts;
        for (const std::size_t index : selection) {
            essays.push_back(&dataset.essays[index].input);
            prompts.push_back(&dataset.prompts[dataset.essays[index].prompt]);
        }
        Batch batch = gather(std::move(essays), std::move(prompts));
        batch.progress = progress;
        return batch;
    }

    Batch standardise(Batch batch) const
    {
        batch.vectors = standardised(batch.vectors, centre, spread);
        return batch;
    }

    /// Trains the network, and gives the card as the dev essays have calibrated it.
    ModelCard fit(const Dataset& dataset, const Split& split, const TrainingWatch& watch)
    {
        Batch train = gather(dataset, split.train, watch.progress);
        if (!parameters.hasBase()) {
            centre.copy_(train.vectors.mean(0));
            spread.copy_(spreadOf(train.vectors));
        }
        train = standardise(std::move(train));
        const Batch dev = standardise(gather(dataset, split.dev, watch.progress));

        ModelCard measured = card;
        measured.recipe.calibrate = card.recipe.calibrate && !parameters.hasBase();
        const auto devAgreement = [&] {
            const torch::NoGradGuard noGradients;
            calibrate(measured, dataset, split.dev, valuesOf(network->predict(dev).positions));
            return measured.devAgreement;
        };
        runTraining(parameters.all(), card.recipe, network->course(dataset, split.train, train),
                    devAgreement, watch);
        network->finish(dataset, split.train, train);
        devAgreement();

        TextFilter& filter = seen.emplace_back();
        filter.bytes.resize((train.essays.size() + dev.essays.size()) * TextFilter::bytesPerText);
        for (const auto& essays : {train.essays, dev.essays}) {
            for (const EssayInput* essay : essays)
                filter.add(essay->digest);
        }
        return measured;
    }

    ModelCard card;
    Parameters parameters;
    Tensor centre;
    Tensor spread;
    std::unique_ptr<Network> network;
    std::vector<TextFilter> seen;
};

Model Model::train(ModelCard card, const Backbone& backbone, const Dataset& dataset,
                   const Split& split, const TrainingWatch& watch, const std::string& device,
                   const std::filesystem::path& base)
{
    prepareRuntime();
    const std::uint32_t seed = card.recipe.seed;
    if (base.empty()) {
        const auto parts =
            std::make_shared<Parts>(describeTraining(std::move(card), dataset, split),
                                    Parameters(seed, torch::Device(device)), backbone);
        parts->card = parts->fit(dataset, split, watch);
        return Model(parts);
    }
    const ModelCard before = ModelCard::read(base);
    const SafetensorsFile file(base);
    const auto parts =
        std::make_shared<Parts>(describeAddition(before, card, dataset, split),
                                Parameters(seed, torch::Device(device), file), backbone);
    parts->seen = filtersIn(file);
    const ModelCard added = parts->fit(dataset, split, watch);
    parts->card = merged(parts->card, before, added);
    return Model(parts);
}

Model Model::load(const std::filesystem::path& path, const Backbone& backbone)
{
    prepareRuntime();
    ModelCard card = ModelCard::read(path);
    const SafetensorsFile file(path);
    const auto parts = std::make_shared<Parts>(std::move(card), Parameters(file), backbone);
    parts->seen = filtersIn(file);
    for (const auto& [name, tensor] : parts->parameters.all()) {
        if (name.contains("_spread") && tensor.le(0).any().item<bool>())
            file.fail(Phrase::tr("its statistics are damaged"));
    }
    return Model(parts);
}

std::string Model::bytes() const
{
    NamedTensors tensors = m_parts->parameters.all();
    for (std::size_t run = 0; const TextFilter& filter : m_parts->seen)
        tensors[filterName(run++)] = torch::tensor(filter.bytes, torch::kByte);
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
    return std::ranges::any_of(m_parts->seen,
                               [&](const TextFilter& one) { return one.contains(digest); });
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
    const std::int64_t width = card().encodingWidth;
    const Tensor encodings =
        outputs.encodings.defined() ? outputs.encodings : batch.vectors.slice(1, 0, width);

    std::vector<Prediction> predictions;
    for (std::int64_t row = 0; row < std::ssize(essays); ++row) {
        const auto of = [&](const Tensor& all) {
            return all.defined() ? valuesOf(all[row]) : std::vector<float>();
        };
        Prediction& prediction = predictions.emplace_back(
            of(outputs.positions), of(outputs.embeddings), of(outputs.unprojected), of(encodings),
            of(batch.vectors.slice(1, width)));
        for (std::size_t i = 0; const LearnedTrait& trait : card().traits) {
            float& position = prediction.positions[i++];
            position = trait.spread > 0 ? trait.slope * position + trait.offset : NAN;
        }
    }
    return predictions;
}

} // namespace traitmark
