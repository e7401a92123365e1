#pragma once

#include "core/domain/error.h"
#include "core/domain/essay.h"
#include "core/store/final_score.h"
#include "core/store/project.h"

#include <QDateTime>
#include <optional>
#include <span>
#include <vector>

namespace traitmark {

/// The rater that every project has: its owner, whose ratings outside any round are "the marks".
inline constexpr qint64 teacherKey = 1;

struct Rater {
    /// A Model's ratings are never marks, and never teach a model.
    enum class Kind { Person, Model };

    qint64 key = 0;
    QString name;
    Kind kind = Kind::Person;

    bool operator==(const Rater&) const = default;
};

std::vector<Rater> listRaters(Project& project);
/// The key of the rater of that name, whatever the case, and kind; added if new.
qint64 raterNamed(Project& project, const QString& name, Rater::Kind kind = Rater::Kind::Person);

struct Rating {
    qint64 essay = 0;
    QString trait;
    /// Empty where the rater took the rating back.
    std::optional<double> level;
    qint64 rater = teacherKey;
    /// 0 outside any rating round.
    qint64 round = 0;
    /// It settles a disagreement, and is not an independent reading.
    bool adjudicates = false;
    /// Now, if left invalid.
    QDateTime time;

    bool operator==(const Rating&) const = default;
};

/// Each takes the place of that rater's last, which stays in the history; one that repeats it
/// changes nothing. A level that is not on the trait's scale is refused.
void addRatings(Project& project, std::span<const Rating> ratings);

/// What to do where a rating from elsewhere differs from one that the project holds.
enum class OnConflict { Keep, Replace };

struct RatingsImport {
    int stored = 0;
    /// What could not be read.
    std::vector<Problem> problems;
    /// Where the project's own rating was kept.
    std::vector<Problem> conflicts;

    void add(const RatingsImport& other)
    {
        stored += other.stored;
        problems.append_range(other.problems);
        conflicts.append_range(other.conflicts);
    }
};

/// Adds ratings from outside any round, which have levels and the rubric's spelling of each trait.
/// Those that the project has already change nothing.
RatingsImport mergeRatings(Project& project, qint64 assignment, std::span<const Rating> ratings,
                           OnConflict onConflict);

/// Gives, or with no level takes back, one of the teacher's own marks.
void setMark(Project& project, qint64 essay, const QString& trait, std::optional<double> level);

/// The ratings that count, oldest first: on the present rubric's traits, and not replaced, taken
/// back, set aside, or given to an earlier draft, for practice or as a check. All have a level. A
/// rater who rated an essay in several rounds has one in each.
std::vector<Rating> listRatings(Project& project, qint64 assignment);
/// Those of one round, on the rubric that it froze.
std::vector<Rating> listRoundRatings(Project& project, qint64 round);

/// By essay key, and then by trait name.
using ReadingsByEssay = std::map<qint64, std::map<QString, TraitReadings>>;
/// Takes the ratings of one round, oldest first.
ReadingsByEssay gatherReadings(std::span<const Rating> ratings, std::span<const Rater> raters);

/// Every rating that an essay has had on the present rubric's traits, oldest first.
std::vector<Rating> ratingHistory(Project& project, qint64 essay);
/// The same for all of an assignment's essays.
std::vector<Rating> listRatingsEverGiven(Project& project, qint64 assignment);

/// The final scores on the rubric's scale, by essay key: by the FinalRule of the latest round that
/// gives one, or else the mean of people's ratings outside rounds. The teacher's own marks and
/// models' ratings play no part.
std::map<qint64, Marks> finalScores(Project& project, qint64 assignment);

/// What a model may learn from, by essay key: the teacher's mark or else the final score, but
/// nothing that was given to a draft since replaced.
std::map<qint64, Marks> trainingMarks(Project& project, qint64 assignment);

/// The teacher's comment on an essay.
QString loadComment(Project& project, qint64 essay);
void setComment(Project& project, qint64 essay, const QString& text);

} // namespace traitmark
