#pragma once

#include "core/review/screening.h"

namespace traitmark {

/// The parts of flagClassmates().
void flagDuplicates(std::span<Screening> essays, const QStringList& names);
void flagOffTopic(std::span<Screening> essays, const Assignment& assignment);
void flagArabicOffTopic(std::span<Screening> essays, const Assignment& assignment);

} // namespace traitmark
