#include "ui/shared/banner.h"

#include "ui/shared/labels.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace traitmark {

Banner::Banner(Closing closing) : m_icon(new IconLabel(1)), m_text(makeLabel())
{
    const auto close = [this, closing] {
        if (closing == Closing::Never)
            return;
        hide();
        Q_EMIT closed();
    };
    const auto act = [this, close] {
        // The action may show another notice here, which replaces m_action.
        const auto action = m_action;
        close();
        action();
    };
    m_button = makeButton({}, "bannerAction", act, ButtonStyle::Quiet);
    // The page below stays where it is when a notice gains or loses its button.
    QSizePolicy policy = m_button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_button->setSizePolicy(policy);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 6, 6);
    layout->setSpacing(gap::small);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button);
    if (closing == Closing::ByUser) {
        auto* button = makeButton({}, "bannerClose", close, ButtonStyle::Quiet);
        button->setIcon(themedIcon("close"));
        button->setAccessibleName(tr("Close this message"));
        layout->addWidget(button);
    }
    hide();
}

void Banner::showNotice(const Notice& notice)
{
    QIcon icon = themedIcon(notice.tone == Tone::Done ? "done" : "info", &Colours::accent);
    const char* role = "info";
    if (notice.tone == Tone::Warning) {
        icon = themedIcon("warning", &Colours::warning);
        role = "warningNote";
    } else if (notice.tone == Tone::Error) {
        icon = themedIcon("warning", &Colours::error);
        role = "errorNote";
    }
    setRole(this, role);
    m_icon->setIcon(icon);
    m_action = notice.action;
    m_button->setText(notice.actionText);
    m_button->setVisible(bool(m_action));
    if (!notice.text.isEmpty() && (isHidden() || text() != notice.text)) {
        QAccessibleAnnouncementEvent announcement(this, notice.text);
        QAccessible::updateAccessibility(&announcement);
    }
    m_text->setText(notice.text);
    show();
}

QString Banner::text() const
{
    return m_text->text();
}

} // namespace traitmark
