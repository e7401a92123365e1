#pragma once

#include "ui/shared/banner.h"

namespace traitmark {

/// The window's banners, newest last. Good news goes by itself; the rest stays until it is closed.
class NoticeBoard : public QWidget {
public:
    NoticeBoard();

    void add(const Notice& notice);
    void clear();

private:
    void remove(Banner* banner);

    QList<Banner*> m_banners;
};

} // namespace traitmark
