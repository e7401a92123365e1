#include "ui/map/map_page.h"

namespace traitmark {

MapPage::MapPage(Session& session) : Page(session, tr("Map")) {}

void MapPage::refresh()
{
    showIfNoEssays("map");
}

} // namespace traitmark
