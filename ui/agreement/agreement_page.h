#pragma once

#include "ui/session/page.h"

namespace traitmark {

class AgreementPage : public Page {
    Q_OBJECT

public:
    explicit AgreementPage(Session& session);

protected:
    void refresh() override;
};

} // namespace traitmark
