#pragma once

#include "core/formats/table_writer.h"
#include "core/rounds/round.h"
#include "core/store/essay_row.h"

namespace traitmark {

struct RaterProgress {
    RoundRater rater;
    /// Practice and check essays included.
    int assigned = 0;
    int done = 0;
    /// How many could be handed to someone else.
    int movable = 0;
    /// The median over the essays done.
    std::optional<double> secondsPerEssay;
    /// Traits of check essays rated so far, and how many of them at the known level.
    int checked = 0;
    int checksMatched = 0;
};

std::vector<RaterProgress> progressOf(const Round& round);

/// An essay that needs the lead: its ratings are too far apart, or a rater gave it a code.
struct Referral {
    qint64 essay = 0;
    QStringList disputedTraits;
    /// By rater key.
    std::map<qint64, Code> codes;
    /// The lead has dealt with all of them.
    bool codesHandled = true;
    /// The lead's rulings so far.
    Marks adjudicated;

    bool urgent() const;
    bool awaitsRuling() const;
    bool awaitsLead() const { return awaitsRuling() || !codesHandled; }
};

/// Urgent concerns first, and otherwise in the order of the essays.
std::vector<Referral> referralsOf(const Round& round);

/// The numbers of essays that closing a round now would leave unfinished.
struct LooseEnds {
    /// These get no final score from the round.
    int unrated = 0;
    /// The ratings that they have stand alone.
    int partlyRated = 0;
    /// Their disputed traits get no final score.
    int awaitingRuling = 0;

    bool operator==(const LooseEnds&) const = default;
};

/// All that the lead sees of a round.
struct RoundStatus {
    Round round;
    std::vector<RaterProgress> progress;
    std::vector<Referral> referrals;
    LooseEnds looseEnds;
    /// How many came in after it began.
    int lateEssays = 0;
};

RoundStatus loadRoundStatus(Project& project, qint64 round);

/// A row for each rated essay, with each trait's final score by the round's rule, and any codes.
/// A score is blank while it waits for a ruling or, in an open round, for a rating.
OutputTable finalScoreTable(const Round& round, std::span<const EssayRow> essays);

} // namespace traitmark
