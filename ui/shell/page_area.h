#pragma once

#include <QScrollArea>

namespace traitmark {

/// Shows one page at a time. A page that cannot fit, as with large text on a small screen, scrolls
/// rather than making the window outgrow the screen.
class PageArea : public QScrollArea {
public:
    PageArea();

    /// Takes the page if it is new, and hides the one before.
    void showPage(QWidget* page);

private:
    QWidget* m_shown = nullptr;
};

} // namespace traitmark
