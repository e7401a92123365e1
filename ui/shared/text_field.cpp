#include "ui/shared/text_field.h"

#include <QEvent>

namespace traitmark {

TextField::TextField(int lines, std::chrono::milliseconds pause) : m_lines(lines)
{
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pause.setInterval(pause);
    connect(this, &QTextEdit::textChanged, this, [this] { m_pause.start(); });
    connect(&m_pause, &QTimer::timeout, this, &TextField::flush);
}

void TextField::showText(const QString& text)
{
    if (text != toPlainText())
        setPlainText(text);
    m_pause.stop();
}

void TextField::follow(const QString& text)
{
    if (!m_pause.isActive())
        showText(text);
}

void TextField::flush()
{
    if (!m_pause.isActive())
        return;
    m_pause.stop();
    Q_EMIT edited(toPlainText());
}

bool TextField::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::Hide)
        flush();
    else if (m_lines > 0 && (type == QEvent::Polish || type == QEvent::FontChange))
        setFixedHeight(fontMetrics().lineSpacing() * m_lines + 18);
    return QTextEdit::event(event);
}

} // namespace traitmark
