#pragma once

#include "ui/session/page.h"

namespace traitmark {

class RoundsPage : public Page {
    Q_OBJECT

public:
    explicit RoundsPage(Session& session);

protected:
    void refresh() override;
};

} // namespace traitmark
