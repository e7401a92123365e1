#pragma once

#include "core/hub/hub.h"
#include "core/hub/places.h"

namespace traitmark {

// The way of a backbone to a computer without a network. `name` and `files` are as a model gives
// them. Both functions keep only files that match their checksums, report in megabytes, and give
// the folder that they filled. They throw Error or Cancelled.

/// Copies a backbone into a folder of its own within `parent`, downloading it first if need be.
QString saveBackbone(const QString& name, const Checksums& files, const QString& parent,
                     const Progress& progress = {});

/// Copies a backbone to where fetchBackbone() finds it. `source` holds its files, or is the
/// `parent` that it was saved to.
QString installBackbone(const QString& name, const Checksums& files, const QString& source,
                        Users users, const Progress& progress = {});

} // namespace traitmark
