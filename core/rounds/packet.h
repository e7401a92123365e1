#pragma once

#include "core/domain/error.h"
#include "core/rounds/round.h"

namespace traitmark {

// A packet carries one rater's work to another machine and back. It is a project of its own, with
// one round, that holds only the prompt, the rubric and the blind texts under their tokens.

inline constexpr auto packetSuffix = ".tmpacket";

inline bool isPacket(const QString& path)
{
    return path.endsWith(packetSuffix, Qt::CaseInsensitive);
}

/// Writes a new file of the rater's essays that are not yet begun, and gives their number.
/// Anchors and practice essays stay behind, since they come with levels.
int writePacket(Project& project, qint64 round, qint64 rater, const QString& path);

/// The round in an opened packet, which has one rater.
Round packetRound(Project& packet);

/// Stores what the rater did in a packet, with the times at which it was done, in whichever round
/// the packet is from. Merging it again changes nothing, and the file itself is never changed.
RatingsImport mergePacket(Project& project, const QString& path,
                          OnConflict onConflict = OnConflict::Keep);

} // namespace traitmark
