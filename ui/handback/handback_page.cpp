#include "ui/handback/handback_page.h"

namespace traitmark {

HandBackPage::HandBackPage(Session& session) : Page(session, tr("Hand back")) {}

void HandBackPage::refresh()
{
    showIfNoEssays("handback");
}

} // namespace traitmark
