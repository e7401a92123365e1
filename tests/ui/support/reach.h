#pragma once

#include <QStringList>

class QWidget;

namespace traitmark::testing {

/// Presses Tab all the way round a window or a dialog. Gives a line for each control now shown in
/// it that has no name for screen readers, or that the keyboard cannot reach.
QStringList unreachable(QWidget* window);

} // namespace traitmark::testing
