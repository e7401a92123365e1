#pragma once

#include "ui/shared/job.h"

#include <QFrame>

namespace traitmark {

/// The running job's progress, time left and Cancel button; hidden while there is none.
class StatusStrip : public QFrame {
    Q_OBJECT

public:
    explicit StatusStrip(Activity& activity);
};

} // namespace traitmark
