#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>

namespace traitmark {

/// Thrown out of long work that the user has cancelled.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "Cancelled."; }
};

/// What long work is busy with. The window and the command line put it into words.
enum class Stage { Reading, Downloading, Scoring, Training, Analysing, Writing };

/// How long work reports and is stopped. The default reports nowhere and never stops.
struct Progress {
    /// May be called from any thread.
    std::function<void(Stage, std::size_t done, std::size_t total)> listener;
    std::stop_token stop;

    /// Throws Cancelled once a stop has been asked for.
    void check() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }

    void report(Stage stage, std::size_t done, std::size_t total) const
    {
        check();
        if (listener)
            listener(stage, done, total);
    }
};

} // namespace traitmark
