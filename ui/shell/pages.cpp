#include "ui/shell/pages.h"

#include "ui/agreement/agreement_page.h"
#include "ui/handback/handback_page.h"
#include "ui/map/map_page.h"
#include "ui/rounds/rounds_page.h"

namespace traitmark {

namespace {

template <class Kind>
Page* make(Session& session)
{
    return new Kind(session);
}

} // namespace

std::vector<PageEntry> pageEntries()
{
    return {
        {PageId::HandBack, "handback", Page::tr("Hand back"), {}, make<HandBackPage>},
        {PageId::Rounds, "rounds", Page::tr("Rating rounds"), Page::tr("For assessment staff"),
         make<RoundsPage>},
        {PageId::Agreement, "agreement", Page::tr("Agreement"), {}, make<AgreementPage>},
        {PageId::Map, "map", Page::tr("Map"), {}, make<MapPage>},
    };
}

} // namespace traitmark
