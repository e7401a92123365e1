#pragma once

#include "tests/analysis/simulated.h"
#include "tests/store/small_class.h"

#include <QTimeZone>

namespace traitmark::testing {

/// An assignment whose essays a model has scored and people have rated, on every trait.
struct SimulatedClass {
    QString title = "Gardens";
    int essays = 150;
    QStringList traits{"Ideas", "Grammar"};
    std::size_t raters = 4;
    /// One essay in so many has two ratings.
    std::size_t twiceEvery = 1;
    /// The essays take these in turn, if there are any.
    QStringList prose;

    /// Gives the assignment's key. The model is noisier on each trait than on the one before.
    qint64 addTo(Project& project, Random& random) const
    {
        Assignment assignment{0, title};
        for (const QString& name : traits)
            assignment.rubric.traits.push_back({name, {}, *Scale::even(1, 5, 0.5)});
        const qint64 key = addAssignment(project, assignment);
        std::vector<Essay> texts = numberedEssays(essays);
        for (qsizetype turn = 0; Essay& essay : texts) {
            essay.attributes["grade"] = QString::number(8 + random.below(3));
            if (!prose.isEmpty())
                essay.text = prose[turn++ % prose.size()] + ' ' + essay.text;
        }
        std::vector<qint64> people(raters);
        for (std::size_t i = 0; i < raters; ++i)
            people[i] = raterNamed(project, QString("Rater %1").arg(i + 1));

        std::vector<ScoredEssay> scored;
        std::vector<Rating> ratings;
        for (const qint64 essay : addEssays(project, key, texts)) {
            const double quality = 3 + 0.7 * normal(random);
            const auto words = static_cast<int>(100 * quality + 60 * normal(random) + 100);
            scored.push_back(
                {essay, {"lite", {}, words}, false, digestOf(texts[scored.size()].text)});
            const std::size_t first = random.below(raters);
            const std::size_t second = (first + 1 + random.below(raters - 1)) % raters;
            const auto time = QDateTime::fromSecsSinceEpoch(60 * essay, QTimeZone::UTC);
            double noise = 0.3;
            for (const Trait& trait : assignment.rubric.traits) {
                const auto level = [&](double spread) {
                    return trait.scale.nearest(quality + spread * normal(random));
                };
                scored.back().scores.traits[trait.name] = {.level = level(noise),
                                                           .provisional = false};
                noise = std::min(noise + 0.5, 0.8);
                ratings.push_back({essay, trait.name, level(0.3), people[first], 0, false, time});
                if (scored.size() % twiceEvery == 0)
                    ratings.push_back(
                        {essay, trait.name, level(0.3), people[second], 0, false, time});
            }
        }
        storeScores(project, key, assignment.rubric, scored);
        addRatings(project, ratings);
        return key;
    }
};

} // namespace traitmark::testing
