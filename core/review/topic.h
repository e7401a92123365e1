#pragma once

#include "core/review/screening.h"
#include "core/text/passage.h"

#include <QHash>
#include <array>

namespace traitmark {

/// A smaller class shows no topic of its own.
inline constexpr std::size_t smallestClass = 8;

/// The hash of a word's first letters, which stand for its family: "laughed" and "laughter".
std::uint32_t familyOf(const Token& word);

/// As in Screening: the content words, without names.
std::vector<std::uint32_t> topicWordsOf(const Passage& passage);

/// For each word that students use whatever the topic, its share of an essay's different words.
using UsualWords = QHash<quint32, float>;

/// What a class is writing about: the words that it uses more than students usually do.
class ClassTopic {
public:
    /// How an essay, its two ends, and the stretch that strays furthest compare with the class.
    using Evidence = std::array<double, 28>;

    ClassTopic(std::span<const Screening> essays, const Assignment& assignment, UsualWords usual);

    /// False for a class that is small, or that has no topic in common.
    bool isClear() const;
    /// For one of the class's essays, by its index. `stretch` gets the start and the end of the
    /// stretch, as shares of the essay.
    Evidence evidence(std::size_t essay, std::pair<double, double>& stretch) const;

private:
    struct Profile;

    Profile profileOf(std::size_t essay) const;

    std::span<const Screening> m_essays;
    UsualWords m_usual;
    /// The essays that the topic is taken from, sorted, and how many of them use each word.
    std::vector<std::size_t> m_sample;
    QHash<quint32, int> m_users;
    double m_voices = 0;
    double m_uses = 0;
    double m_keyness = 0;
    /// Medians over the sample.
    double m_likeness = 0;
    double m_density = 0;
    double m_coverage = 0;
    double m_length = 0;
};

/// The file models/topics.weights, which tests/review/fit_topics makes.
struct TopicModel {
    UsualWords usual;
    /// The log-odds of another topic and of padding, against an honest essay, are linear in the
    /// evidence.
    std::array<ClassTopic::Evidence, 2> weights{};
    /// An essay is flagged where the two odds add up to more than this.
    double threshold = 0;

    static const TopicModel& shipped();
    void save(const QString& path) const;

    std::array<double, 2> odds(const ClassTopic::Evidence& evidence) const;
};

} // namespace traitmark
