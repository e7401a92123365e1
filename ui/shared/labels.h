#pragma once

#include <QIcon>
#include <QLabel>

namespace traitmark {

/// One line that takes the width that it is given. Text that is too long for it is shortened in
/// the middle, and is whole in its tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "body");

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

/// An icon that follows the text's size, the theme's colours and the screen's resolution.
class IconLabel : public QLabel {
public:
    /// It is as high as this many lines of text.
    explicit IconLabel(double lines, QIcon icon = {});

    void setIcon(const QIcon& icon);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_lines;
    QIcon m_icon;
};

} // namespace traitmark
