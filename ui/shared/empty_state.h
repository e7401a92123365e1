#pragma once

#include <QWidget>
#include <functional>

class QLabel;
class QPushButton;

namespace traitmark {

class IconLabel;

/// What stands in for content that is not there yet: why, what to do next, and the button for it.
class EmptyState : public QWidget {
public:
    struct Content {
        /// As in themedIcon().
        QString icon;
        QString title;
        QString text;
        QString buttonText;
        std::function<void()> action;
    };

    EmptyState();
    void setContent(const Content& content);

private:
    IconLabel* m_icon;
    QLabel* m_title;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace traitmark
