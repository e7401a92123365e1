#pragma once

#include <QFrame>
#include <functional>

class QLabel;
class QPushButton;

namespace traitmark {

class IconLabel;

enum class Tone { Info, Done, Warning, Error };

/// Something to tell the user, with a button for what to do about it if there is anything.
struct Notice {
    Tone tone = Tone::Info;
    QString text;
    QString actionText;
    std::function<void()> action;
};

/// A notice on a tinted strip. It is hidden until it has one.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum class Closing { ByUser, Never };
    explicit Banner(Closing closing = Closing::ByUser);

    void showNotice(const Notice& notice);
    QString text() const;

Q_SIGNALS:
    /// The user closed it, or pressed its button.
    void closed();

private:
    IconLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace traitmark
