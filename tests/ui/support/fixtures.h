#pragma once

#include "tests/ui/support/driver.h"

class QAbstractItemModel;

namespace traitmark::testing {

/// Copies the first `count` sample essays into a folder of the test's, and gives its path.
QString copySample(const Driver& driver, const QString& folder, int count);

/// Drops a folder on the start page and takes the usual choices.
void scoreFolder(Driver& driver, const QString& folder);

/// What a column of a table shows, from the top.
QStringList columnOf(const QAbstractItemModel& model, int column);

/// The row of the essay with this id. Throws if there is none.
EssayRow rowOf(Driver& driver, const QString& id);

} // namespace traitmark::testing
