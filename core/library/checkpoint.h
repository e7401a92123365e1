#pragma once

#include "core/methods/training_watch.h"

#include <QDir>
#include <cstdint>
#include <span>

namespace traitmark {

/// What the cache keeps of one training run, so that it can go on after a stop.
class Checkpoint {
public:
    /// `run` must cover all that the result depends on. `essays` are the EssayInput::digest of
    /// those that it learns from.
    Checkpoint(const QString& run, std::span<const std::uint64_t> essays);

    /// For TrainingWatch::checkpoint.
    std::filesystem::path stateFile() const;
    /// The points that were saved with the state.
    std::vector<TrainingPoint> curve() const;
    /// Gives the cause where it cannot, which is no reason to give a run up. It does nothing once
    /// the run has been forgotten.
    QString save(const std::string& state, std::span<const TrainingPoint> curve) const;
    void remove() const;

private:
    QDir m_folder;
    /// Why the essays could not be listed, without which nothing may be kept.
    QString m_failure;
};

/// Removes the checkpoint of each run that learns from one of these essays, by EssayInput::digest.
void forgetCheckpoints(std::span<const std::uint64_t> essays);

} // namespace traitmark
