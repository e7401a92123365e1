#pragma once

#include "core/text/essay_language.h"
#include "core/text/span.h"

#include <QStringList>
#include <map>
#include <vector>

namespace traitmark {

/// Something that was measured in an essay, and in which it differs from its class.
struct Observation {
    /// A fixed word for programs, such as "spelling" or "run_ons".
    QString kind;
    /// One or two plain sentences, with the essay's figure and the class's.
    QString text;
    /// It goes with higher marks, not lower ones.
    bool strength = false;
    /// Where it shows in Essay::text, in order; empty where it has no place.
    std::vector<Span> spans;
};

/// What is usual in a class. It is immutable, so threads may share it.
class Explainer {
public:
    /// Knows no class, and so observes nothing.
    Explainer() = default;
    /// Measures these Essay::texts, or an even sample of 300: under a millisecond each.
    explicit Explainer(const QStringList& classTexts);

    /// The things that bear on a trait and most set this Essay::text apart: at most four, the most
    /// striking first. `trait` is the model's trait that it is tied to, or else its own name.
    /// There are none for an ordinary essay, one in a language that is not scored, or one that
    /// shares its language with fewer than four classmates.
    std::vector<Observation> explain(const QString& essayText, const QString& trait) const;

private:
    /// For each language and each thing that is measured, the class's values, sorted.
    std::map<std::pair<EssayLanguage, std::string_view>, std::vector<double>> m_values;
};

} // namespace traitmark
