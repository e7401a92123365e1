#include "ui/shared/check_list.h"

#include "ui/shared/widgets.h"

namespace traitmark {

CheckList::CheckList(const char* name, const QString& accessibleName)
{
    named(this, name, accessibleName);
    setUniformItemSizes(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CheckList::add(const QString& text, bool ticked)
{
    auto* line = new QListWidgetItem(text);
    line->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
    addItem(line);
}

} // namespace traitmark
