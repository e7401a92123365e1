#pragma once

#include <QString>
#include <map>
#include <vector>

namespace traitmark {

/// A model's score for one trait of one essay, on that trait's scale.
struct Score {
    /// A level of the scale.
    double level = 0;
    /// The unrounded value.
    double raw = 0;
    /// The 80% interval, which holds `level` and `raw`.
    double low = 0;
    double high = 0;
    /// Not yet fitted to enough of the user's own marks.
    bool provisional = true;

    bool operator==(const Score&) const = default;
};

/// A reason for a person to read an essay.
struct Flag {
    /// A fixed word for programs, such as "too_short" or "other_language".
    QString kind;
    /// The cause in a sentence, with what was measured.
    QString reason;
    /// The essay gets no score at all.
    bool withholds = false;

    bool operator==(const Flag&) const = default;
};

/// All that a model says about one essay.
struct EssayScores {
    QString model;
    /// The arithmetic that the encoder ran in: "int8", "bf16" or "fp32"; empty with no encoder.
    QString precision;
    int words = 0;
    std::vector<Flag> flags;
    /// By trait name. A trait that the model cannot score is absent; all are for a withheld essay.
    std::map<QString, Score> traits;

    bool operator==(const EssayScores&) const = default;
};

} // namespace traitmark
