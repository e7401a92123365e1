#include "ui/rounds/rounds_page.h"

namespace traitmark {

RoundsPage::RoundsPage(Session& session) : Page(session, tr("Rating rounds")) {}

void RoundsPage::refresh()
{
    showIfNoEssays("rounds");
}

} // namespace traitmark
