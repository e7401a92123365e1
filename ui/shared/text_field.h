#pragma once

#include <QTextEdit>
#include <QTimer>

namespace traitmark {

/// Several lines of text with no Save button: an edit is reported once typing pauses, or sooner if
/// the field loses the focus or is hidden. Unlike a QPlainTextEdit, it sets each paragraph against
/// the side that its language starts from.
class TextField : public QTextEdit {
    Q_OBJECT

public:
    /// With 0 `lines` it takes the height that it is given.
    TextField(int lines, std::chrono::milliseconds pause);

    /// Reports nothing, and drops an edit that has not been reported.
    void showText(const QString& text);
    /// The same, unless the user is in the middle of an edit.
    void follow(const QString& text);
    /// Reports now an edit that is waiting.
    void flush();

Q_SIGNALS:
    void edited(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    int m_lines;
    QTimer m_pause;
};

} // namespace traitmark
