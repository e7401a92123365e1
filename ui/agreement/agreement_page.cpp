#include "ui/agreement/agreement_page.h"

namespace traitmark {

AgreementPage::AgreementPage(Session& session) : Page(session, tr("Agreement")) {}

void AgreementPage::refresh()
{
    showIfNoEssays("agreement");
}

} // namespace traitmark
