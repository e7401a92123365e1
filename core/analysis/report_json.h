#pragma once

#include "core/analysis/study.h"

#include <QJsonObject>

namespace traitmark {

/// Every figure of one trait, unrounded, as docs/assessment.md describes the object.
QJsonObject reportAsJson(const Study& study, const TraitStudy& trait);

} // namespace traitmark
