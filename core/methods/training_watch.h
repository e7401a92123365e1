#pragma once

#include "core/domain/progress.h"

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

namespace traitmark {

/// One point of the learning curves.
struct TrainingPoint {
    /// In epochs.
    double at = 0;
    double loss = 0;
    /// At the end of an epoch.
    std::optional<double> devAgreement;
};

/// How a training run is followed, stopped and resumed.
struct TrainingWatch {
    Progress progress;
    std::function<void(const TrainingPoint&)> onPoint;
    /// A run goes on from this file where there is one. It must belong to this very run.
    std::filesystem::path checkpoint;
    /// Replaces that file in one step: at this interval, on Cancel, and at the end.
    std::function<void(const std::string& bytes)> saveCheckpoint;
    std::chrono::milliseconds checkpointInterval = std::chrono::minutes(2);
};

} // namespace traitmark
