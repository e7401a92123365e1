#pragma once

#include "core/domain/progress.h"
#include "core/encoder/encoder.h"
#include "core/methods/dataset.h"
#include "core/methods/parameters.h"
#include "core/methods/prediction.h"

namespace traitmark {

/// Some essays' windows, end to end.
struct Windows {
    /// Each window starts with `spare` places, for the caller's own vectors.
    Windows(std::span<const EssayInput* const> essays, std::int64_t size, std::int64_t spare = 0);

    /// [windows, ...] to [essays, ...], with each window counting by its length.
    torch::Tensor perEssay(const torch::Tensor& perWindow) const;
    /// [tokens, width] to [windows, width].
    torch::Tensor meanOfEach(const torch::Tensor& rows) const;

    std::vector<Tokens> tokens;
    std::vector<std::int64_t> lengths;
    /// The essay that each is of.
    std::vector<std::int64_t> owners;
};

/// A backbone whose layers from one up are among a model's parameters, on any device.
class TrainedEncoder {
public:
    /// Runs `layers` layers, of which the last `trained` learn; 0 means all, for both.
    TrainedEncoder(const Backbone& backbone, int layers, int trained, Parameters& parameters);

    const Encoder& encoder() const { return m_encoder; }
    std::int64_t firstTrained() const { return m_firstTrained; }

    /// For one pass. They are the scoring operators once training is over.
    std::shared_ptr<Operators> operators(double dropout = 0, std::uint32_t seed = 0) const;
    /// Ends training. On the processor, what is measured from now on is what users will get.
    void finish();

    /// Joins the results of `pass` for all essays, without gradients. On the processor each essay
    /// has a pass of its own, so that no other can move its result.
    torch::Tensor
    readAll(std::size_t count, const Progress& progress,
            const std::function<torch::Tensor(std::size_t first, std::size_t count)>& pass) const;

    /// Shares out essays for the passes of one step, by their places: so that threads finish
    /// together, and no pass takes much memory.
    std::vector<Selection> deal(std::span<const EssayInput* const> essays) const;

private:
    Encoder m_encoder;
    std::int64_t m_firstTrained;
    torch::Device m_device;
    Precision m_precision;
    std::shared_ptr<Operators> m_packed;
};

/// Divides the places of `sizes` into at most so many hands, of about equal size in all.
std::vector<Selection> dealBySize(std::span<const std::size_t> sizes, std::size_t most);

} // namespace traitmark
