// Our side of peers.py, which documents the job file. Prints the seconds that the job took.
//
//     encoder_bench JOB.json

#include "core/domain/parallel.h"
#include "core/encoder/encoder.h"
#include "core/encoder/essay_encoder.h"
#include "core/methods/trained_encoder.h"
#include "core/methods/trainer.h"

#include <fstream>
#include <iostream>

using namespace traitmark;
using nlohmann::json;

namespace {

/// After a first pass that is not timed, as the peers get.
double secondsOf(const std::function<void()>& pass)
{
    pass();
    const auto start = std::chrono::steady_clock::now();
    pass();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double score(const json& job)
{
    const EssayEncoder encoder(job["folder"].get<std::string>(), job["layers"], 1,
                               Processor::current().forScoring());
    const std::vector<Tokens> windows = job["windows"];
    return secondsOf([&] {
        parallelFor(windows.size(), [&](std::size_t i) { encoder.encode({.body = windows[i]}); });
    });
}

/// Every layer for every token, with dropout, and AdamW after each batch.
double train(const json& job)
{
    Encoder encoder(job["folder"].get<std::string>(), job["layers"]);
    NamedTensors tensors;
    for (const torch::Tensor& tensor : encoder.unfreeze(0))
        tensors[std::to_string(tensors.size())] = tensor;
    const std::vector<std::vector<Tokens>> batches = job["batches"];
    Optimiser optimiser(tensors, {.rate = 2e-4}, 2 * std::ssize(batches));
    std::int64_t step = 0;
    return secondsOf([&] {
        for (const std::vector<Tokens>& batch : batches) {
            std::vector<std::size_t> sizes(batch.size());
            std::ranges::transform(batch, sizes.begin(), &Tokens::size);
            std::vector<Shard> shards;
            for (const std::vector<std::size_t>& hand : dealBySize(sizes, threadCount())) {
                shards.emplace_back([&, hand] {
                    std::vector<Tokens> own(hand.size());
                    std::ranges::transform(hand, own.begin(), [&](auto i) { return batch[i]; });
                    const auto operators =
                        trainingOperators(Processor::current().forTraining(), 0.1, step);
                    return encoder.run(*operators, own).mean().square();
                });
            }
            optimiser.step(step++, shards);
        }
    });
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2)
        return 2;
    const json job = json::parse(std::ifstream(argv[1]));
    std::cout << (job.contains("batches") ? train(job) : score(job)) << '\n';
}
