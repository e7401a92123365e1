#pragma once

#include "core/analysis/raters.h"
#include "core/domain/scale.h"

#include <QStringList>
#include <map>

namespace traitmark {

/// Something that gives essays scores.
struct ScoreSource {
    /// In the order that lists show them.
    enum class Kind {
        Model,
        /// The teacher's mark, or else the final score of people's ratings.
        Final,
        /// Whichever person rated an essay first, or second.
        FirstRating,
        SecondRating,
        Person,
        /// Ratings that a model entered as a rater would. They are never counted as people's.
        ModelLabelled
    };

    Kind kind = Kind::Final;
    /// Of a rater or a model.
    QString name;

    /// What users see, wherever they see it.
    QString label() const;

    bool operator==(const ScoreSource&) const = default;
};

struct StudiedEssay {
    /// Its row in the project; 0 outside one.
    qint64 key = 0;
    QString id;
    /// Within Evidence::prompts.
    std::size_t prompt = 0;
    std::optional<double> words;
    /// What it can be grouped by.
    std::map<QString, QString> attributes;
};

/// A trait on one scale. The same name on another scale is another TraitEvidence.
struct TraitEvidence {
    QString name;
    Scale scale;
    /// For each of Evidence::essays, every score that counts; GivenScore::rater is an index of
    /// Evidence::sources.
    std::vector<GivenScores> scores;
    /// Some model's scores have not been fitted to the user's marks.
    bool provisional = false;
    /// In a project, the level that each essay has now, whoever gave it. Only for showing.
    std::vector<std::optional<double>> standing;
};

/// All the scores that agreement is worked out from, whether of a project or of a table.
struct Evidence {
    std::vector<StudiedEssay> essays;
    QStringList prompts;
    /// In a project, for each prompt, the models that have scored any of its essays.
    std::vector<QStringList> modelsByPrompt;
    std::vector<ScoreSource> sources;
    std::vector<TraitEvidence> traits;
    /// What the reader should know about how it was gathered, in sentences.
    QStringList notes;

    /// The index of that source, which is added if new.
    std::size_t add(const ScoreSource& source);
    /// Offers the first and the second rating as sources, where any essay has both.
    void addRatingOrder();

    /// Those of an essay's scores that people gave, in order.
    GivenScores byPeople(const GivenScores& scores) const;
    std::optional<double> scoreBy(std::size_t source, const GivenScores& scores) const;

    /// With its range, where two traits share a name.
    QString nameOf(const TraitEvidence& trait) const;
    /// The attributes that part the essays into a few groups.
    QStringList groupings() const;
};

} // namespace traitmark
