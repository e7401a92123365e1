#pragma once

#include "core/domain/progress.h"

#include <QUrl>

namespace traitmark {

/// Makes `path` a copy of `url`, going on from what an earlier try left beside it. The file
/// appears only once it is whole and matches `checksum`, if there is one. Throws Error with the
/// cause, or Cancelled.
void download(const QUrl& url, const QString& path, const QString& checksum,
              const Progress& progress);

} // namespace traitmark
