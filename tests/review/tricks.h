#pragma once

#include "core/review/screening.h"

#include <random>

namespace traitmark::testing {

/// The real essays that answer one prompt.
struct PromptEssays {
    QString corpus;
    Assignment assignment;
    QStringList texts;
    std::vector<Screening> screenings;
    /// Those of the top quarter, by the overall rating.
    QStringList good;
};

/// Odd prompts are for tuning, and even ones for reporting.
enum class Prompts { Even, Odd };

/// Reads the project that import_corpora makes, and screens every essay.
std::vector<PromptEssays> readPrompts(const QString& projectPath, Prompts which);

/// Draws classes, and alters essays as a student might who is fooling the scorer.
class Tricks {
public:
    explicit Tricks(const std::vector<PromptEssays>& prompts) : m_prompts(prompts) {}

    /// The indices of a prompt's essays, in a new order.
    std::vector<std::size_t> shuffledIndices(const PromptEssays& prompt);

    /// With words of an essay on another prompt of the corpus, 40 to 100% as many as its own and
    /// at least 50: two times in three at the end, and otherwise in the middle.
    QString padded(const QString& text, const PromptEssays& prompt);
    /// A good essay on another prompt of the corpus.
    QString offTopic(const PromptEssays& prompt);
    QString shuffled(const QString& text);

    std::size_t below(std::size_t count) { return m_random() % count; }

private:
    const PromptEssays& otherThan(const PromptEssays& prompt);

    /// std::shuffle differs from one standard library to the next.
    template <typename List>
    void shuffle(List& list)
    {
        for (std::size_t left = list.size(); left > 1; --left)
            std::swap(list[left - 1], list[below(left)]);
    }

    const std::vector<PromptEssays>& m_prompts;
    std::mt19937 m_random{1};
};

} // namespace traitmark::testing
