#include "ui/shell/pages.h"

#include "ui/agreement/agreement_page.h"
#include "ui/essays/essays_page.h"
#include "ui/handback/handback_page.h"
#include "ui/map/map_page.h"
#include "ui/mark/mark_page.h"
#include "ui/models/models_page.h"
#include "ui/review/review_page.h"
#include "ui/rounds/rounds_page.h"
#include "ui/rubric/rubric_page.h"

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
        {PageId::Essays, "essays", Page::tr("Essays"), {}, make<EssaysPage>},
        {PageId::Rubric, "rubric", Page::tr("Rubric"), {}, make<RubricPage>},
        {PageId::Mark, "mark", Page::tr("Mark"), {}, make<MarkPage>},
        {PageId::Review, "review", Page::tr("Review"), {}, make<ReviewPage>},
        {PageId::HandBack, "handback", Page::tr("Hand back"), {}, make<HandBackPage>},
        {PageId::Rounds, "rounds", Page::tr("Rating rounds"), Page::tr("For assessment staff"),
         make<RoundsPage>},
        {PageId::Agreement, "agreement", Page::tr("Agreement"), {}, make<AgreementPage>},
        {PageId::Map, "map", Page::tr("Map"), {}, make<MapPage>},
        {PageId::Models, "models", Page::tr("Models"), {}, make<ModelsPage>},
    };
}

} // namespace traitmark
