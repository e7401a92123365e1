#pragma once

#include "ui/session/page.h"

namespace traitmark {

class HandBackPage : public Page {
    Q_OBJECT

public:
    explicit HandBackPage(Session& session);

protected:
    void refresh() override;
};

} // namespace traitmark
