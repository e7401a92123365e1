#pragma once

#include "core/analysis/map_colouring.h"
#include "ui/charts/chart.h"

namespace traitmark {

/// How the dots of one class of a colouring look. They have no outline, but for those of no class.
QCPScatterStyle dotStyle(const MapColouring& colouring, std::size_t index, double size,
                         const Colours& theme);

/// Paints a dot for each place on a chart, in no order, so that no class hides the others.
/// There may be several places for each dot of the colouring: one layout of them after another.
void paintDots(QCPPainter& painter, const Chart& chart, std::span<const QPointF> places,
               const MapColouring& colouring, const Colours& theme);

} // namespace traitmark
