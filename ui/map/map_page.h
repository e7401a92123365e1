#pragma once

#include "ui/session/page.h"

namespace traitmark {

class MapPage : public Page {
    Q_OBJECT

public:
    explicit MapPage(Session& session);

protected:
    void refresh() override;
};

} // namespace traitmark
