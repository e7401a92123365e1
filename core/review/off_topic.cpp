#include "core/domain/in_english.h"
#include "core/domain/parallel.h"
#include "core/review/classmates.h"
#include "core/review/topic.h"
#include "core/text/resources.h"

#include <QMap>
#include <QSet>
#include <cmath>
#include <numeric>

namespace traitmark {
namespace {

/// An essay with fewer topic words cannot be judged by those that it lacks.
constexpr std::ptrdiff_t fewestTopicWords = 12;

/// For a class that shows no topic of its own: flags the essays with none of the prompt's.
void compareWithPrompt(std::span<Screening> essays, const Assignment& assignment)
{
    constexpr double commonShare = 0.002;
    constexpr qsizetype fewestKeyWords = 4;
    QSet<quint32> keyWords;
    const auto collect = [&](const QString& text) {
        for (const quint32 word : topicWordsOf(Passage(text))) {
            if (TopicModel::shipped().usual.value(word) < commonShare)
                keyWords.insert(word);
        }
    };
    collect(assignment.prompt);
    if (keyWords.size() < fewestKeyWords)
        return;
    collect(assignment.title);
    collect(assignment.sources);
    for (Screening& essay : essays) {
        const auto words = std::ssize(essay.topicWords);
        const auto shared = std::ranges::count_if(essay.topicWords,
                                                  [&](quint32 w) { return keyWords.contains(w); });
        if (words >= 2 * fewestTopicWords && shared * 150 < words)
            essay.flags.push_back(
                {"off_topic", Tr::tr("It may be off topic: it uses hardly any of the prompt's key "
                                     "words.")});
    }
}

QString lacksClassWords()
{
    return Tr::tr("It may be off topic: it has few of the words that the class uses for this "
                  "prompt.");
}

} // namespace

const TopicModel& TopicModel::shipped()
{
    static const TopicModel model = [] {
        TopicModel loaded;
        readPacked("models/topics.weights", [&](QDataStream& stream) {
            stream >> loaded.usual >> loaded.threshold;
            for (auto& row : loaded.weights)
                std::ranges::for_each(row, [&](double& weight) { stream >> weight; });
        });
        return loaded;
    }();
    return model;
}

void TopicModel::save(const QString& path) const
{
    writePacked(path, [&](QDataStream& stream) {
        // A map is written as a hash is, but always in one order.
        stream << QMap(std::map<quint32, float>(usual.keyValueBegin(), usual.keyValueEnd()))
               << threshold;
        for (const auto& row : weights)
            std::ranges::for_each(row, [&](double weight) { stream << weight; });
    });
}

std::array<double, 2> TopicModel::odds(const ClassTopic::Evidence& evidence) const
{
    const auto of = [&](const ClassTopic::Evidence& row) {
        return std::exp(std::inner_product(row.begin(), row.end(), evidence.begin(), 0.0));
    };
    return {of(weights[0]), of(weights[1])};
}

void flagOffTopic(std::span<Screening> essays, const Assignment& assignment)
{
    if (essays.empty())
        return;
    const TopicModel& model = TopicModel::shipped();
    const ClassTopic topic(essays, assignment, model.usual);
    if (!topic.isClear()) {
        compareWithPrompt(essays, assignment);
        return;
    }
    parallelFor(essays.size(), [&](std::size_t essay) {
        if (std::ssize(essays[essay].topicWords) < fewestTopicWords)
            return;
        std::pair<double, double> stretch;
        const auto [elsewhere, padded] = model.odds(topic.evidence(essay, stretch));
        if (elsewhere + padded <= model.threshold)
            return;
        const InEnglish stored;
        const QString reason =
            elsewhere >= padded || stretch.first == 0
                ? lacksClassWords()
                : Tr::tr("Part of it may be off topic: from about %1% to %2% of the way through, "
                         "its words have little in common with the rest or with the class.")
                      .arg(qRound(stretch.first * 20) * 5)
                      .arg(qRound(stretch.second * 20) * 5);
        essays[essay].flags.push_back({"off_topic", reason});
    });
}

// Nothing says how usual an Arabic word is, so the topic is what half of the class has in common.
void flagArabicOffTopic(std::span<Screening> essays, const Assignment& assignment)
{
    constexpr qsizetype fewestKeyWords = 3;
    QHash<quint32, std::size_t> users;
    std::vector<Screening*> judged;
    for (Screening& essay : essays) {
        if (std::ssize(essay.topicWords) < 2 * fewestTopicWords)
            continue;
        judged.push_back(&essay);
        for (const quint32 word : QSet(essay.topicWords.begin(), essay.topicWords.end()))
            ++users[word];
    }
    users.removeIf([&](const auto& word) { return word.value() * 2 < judged.size(); });
    if (judged.size() < smallestClass || users.size() < fewestKeyWords)
        return;
    for (const quint32 word : topicWordsOf(Passage(assignment.prompt, EssayLanguage::Arabic)))
        users.insert(word, 0);

    const auto density = [&](const Screening* essay) {
        const auto isKey = [&](quint32 word) { return users.contains(word); };
        return 1.0 * std::ranges::count_if(essay->topicWords, isKey) / essay->topicWords.size();
    };
    auto densities = judged | std::views::transform(density) | std::ranges::to<std::vector>();
    std::ranges::sort(densities);
    for (Screening* essay : judged) {
        if (density(essay) < 0.3 * densities[densities.size() / 2])
            essay->flags.push_back({"off_topic", lacksClassWords()});
    }
}

} // namespace traitmark
