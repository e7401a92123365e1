#include "ui/shell/notice_board.h"

#include "ui/shared/widgets.h"

#include <QTimer>
#include <QVBoxLayout>

namespace traitmark {

NoticeBoard::NoticeBoard()
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap::page, 12, gap::page, 0);
    column->setSpacing(4);
    hide();
}

void NoticeBoard::add(const Notice& notice)
{
    constexpr int most = 3;
    for (Banner* banner : QList(m_banners)) {
        if (banner->text() == notice.text || m_banners.size() >= most)
            remove(banner);
    }
    auto* banner = m_banners.emplace_back(new Banner);
    banner->setObjectName("banner");
    layout()->addWidget(banner);
    banner->showNotice(notice);
    show();
    connect(banner, &Banner::closed, this, [this, banner] { remove(banner); });
    if (notice.tone == Tone::Done)
        QTimer::singleShot(std::chrono::seconds(notice.action ? 30 : 10), banner,
                           [this, banner] { remove(banner); });
}

void NoticeBoard::clear()
{
    while (!m_banners.isEmpty())
        remove(m_banners.first());
}

void NoticeBoard::remove(Banner* banner)
{
    m_banners.removeOne(banner);
    banner->hide();
    banner->deleteLater();
    setHidden(m_banners.isEmpty());
}

} // namespace traitmark
