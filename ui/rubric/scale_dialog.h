#pragma once

#include "core/domain/scale.h"

#include <QString>
#include <functional>

class QWidget;

namespace traitmark {

/// Such as "1 to 5 in steps of 0.5", or "0, 10, 15, 20".
QString scaleText(const Scale& scale);

/// Asks for an even scale or a list of points, and whether it is for every trait.
void askScale(QWidget* parent, const Scale& present,
              const std::function<void(const Scale&, bool everyTrait)>& chosen);

} // namespace traitmark
