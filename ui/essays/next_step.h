#pragma once

#include "ui/session/session.h"

namespace traitmark {

/// The state of the class's scores, and what the teacher would best do about it.
Notice nextStep(Session& session, const std::function<void()>& accept);

} // namespace traitmark
