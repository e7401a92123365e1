#pragma once

#include "ui/shared/banner.h"

namespace traitmark {

/// Says that a file or a folder has been written, in `text` or else by its name, with a button
/// that shows where.
Notice savedNotice(const QString& path, const QString& text = {});

} // namespace traitmark
