#pragma once

#include "core/domain/assignment.h"
#include "core/store/ratings.h"

namespace traitmark {

/// What an essay is for in a round. All but Rated have known levels, and get no final score.
enum class EssayRole {
    Rated,
    /// Shown beside the levels as an example.
    Anchor,
    /// Rated first by everyone, with feedback.
    Practice,
    /// Mixed into everyone's work, which they are not told.
    Check
};

/// What a rater may give instead of levels. It goes to the lead, and never counts as a score.
enum class Code { None, Blank, OffTopic, Copied, OtherLanguage, Urgent };

/// As a project stores them.
QString storedName(EssayRole role);
QString storedName(Code code);
/// For the user.
QString describe(Code code);
QString describe(FinalRule::Kind rule);

/// One essay for one rater.
struct Task {
    qint64 key = 0;
    qint64 essay = 0;
    qint64 rater = 0;
    /// Random, and all that the rater knows the essay by.
    QString token;
    EssayRole role = EssayRole::Rated;
    Marks marks;
    Code code = Code::None;
    QString comment;
    double seconds = 0;
    /// It was reassigned before it was begun.
    bool withdrawn = false;
    /// The lead has dealt with its code.
    bool codeHandled = false;

    bool begun() const { return code != Code::None || !marks.empty(); }
    bool done(const Rubric& rubric) const
    {
        return code != Code::None || marks.size() == rubric.traits.size();
    }
};

struct RoundRater : Rater {
    bool setAside = false;
};

struct KnownEssay {
    EssayRole role = EssayRole::Anchor;
    Marks levels;
};

/// A rating round as it stands.
struct Round {
    qint64 key = 0;
    qint64 assignment = 0;
    QString name;
    FinalRule rule;
    /// When the lead closed it; invalid while it is open.
    QDateTime closed;
    /// As it was when the round began.
    Rubric rubric;
    /// The people; a model as second reader has ratings but no tasks.
    std::vector<RoundRater> raters;
    /// Each rater's are in the order in which they are to be done.
    std::vector<Task> tasks;
    /// By essay key.
    std::map<qint64, KnownEssay> known;
    /// Those that count, the model's and the adjudicator's included.
    std::vector<Rating> ratings;
    ReadingsByEssay readings;
    /// Of every rater in the project, by key.
    std::map<qint64, QString> raterNames;

    bool isOpen() const { return !closed.isValid(); }
};

/// Their names by their keys, so oldest first.
std::map<qint64, QString> listRounds(Project& project, qint64 assignment);
Round loadRound(Project& project, qint64 key);
/// Erases a round with all its ratings.
void eraseRound(Project& project, qint64 key);

/// While a round is closed its final scores cannot change: whatever would give or move a rating,
/// a ruling or an essay throws RoundClosed. Reopening it brings back all the work that was left.
void setRoundClosed(Project& project, qint64 round, bool closed);

struct RoundClosed : Error {
    RoundClosed(qint64 key, const QString& name);
    qint64 round;
};
/// Throws RoundClosed unless the round is open.
void requireOpen(Project& project, qint64 round);

/// An essay as raters see it: without its heading and signature, or the student's full name.
QString blindText(const Essay& essay);

/// Stores a task's marks, code, comment and time as they are in `task`.
void saveTask(Project& project, qint64 round, const Task& task);

/// Stores the lead's ruling on one trait of an essay, or with no level takes it back.
void adjudicate(Project& project, qint64 round, qint64 essay, const QString& trait,
                std::optional<double> level);

/// Notes whether the lead has dealt with the codes that an essay has now. The round may be closed.
void setCodesHandled(Project& project, qint64 round, qint64 essay, bool handled);

} // namespace traitmark
