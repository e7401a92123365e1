#include "ui/shared/empty_state.h"

#include "ui/shared/labels.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace traitmark {

EmptyState::EmptyState()
    : m_icon(new IconLabel(2.7)), m_title(makeLabel({}, TextStyle::Heading)),
      m_text(makeLabel({}, TextStyle::Muted)),
      // The copy lives on if the action sets other content.
      m_button(makeButton(
          {}, "emptyAction", [this] { std::invoke(std::function{m_action}); },
          ButtonStyle::Primary))
{
    m_title->setObjectName("emptyTitle");
    auto* column = new QVBoxLayout;
    column->setSpacing(gap::small);
    column->addStretch(2);
    column->addWidget(m_icon, 0, Qt::AlignCenter);
    for (QLabel* label : {m_title, m_text}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addSpacing(gap::small);
    column->addWidget(m_button, 0, Qt::AlignCenter);
    column->addStretch(3);

    auto* row = new QHBoxLayout(this);
    row->addStretch(3);
    row->addLayout(column, 4);
    row->addStretch(3);
}

void EmptyState::setContent(const Content& content)
{
    m_icon->setIcon(themedIcon(content.icon));
    m_title->setText(content.title);
    m_text->setText(content.text);
    m_button->setText(content.buttonText);
    m_button->setVisible(bool(content.action));
    m_action = content.action;
}

} // namespace traitmark
