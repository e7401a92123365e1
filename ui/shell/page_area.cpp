#include "ui/shell/page_area.h"

#include <QVBoxLayout>

namespace traitmark {

namespace {

/// Asks for the least height that its page needs. A scroll area would otherwise give a page with
/// wrapped text all the height that its tables would like.
class Holder : public QWidget {
public:
    int heightForWidth(int /*width*/) const override { return minimumSizeHint().height(); }
};

} // namespace

PageArea::PageArea()
{
    auto* holder = new Holder;
    (new QVBoxLayout(holder))->setContentsMargins({});
    setWidget(holder);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
}

void PageArea::showPage(QWidget* page)
{
    if (QWidget* before = std::exchange(m_shown, page); before && before != page)
        before->hide();
    if (page->parentWidget() != widget())
        widget()->layout()->addWidget(page);
    page->show();
}

} // namespace traitmark
