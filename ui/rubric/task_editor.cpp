#include "ui/rubric/task_editor.h"

#include "ui/shared/text_field.h"
#include "ui/shared/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace traitmark {

TaskEditor::TaskEditor(Session& session)
    : m_session(session), m_title(named(new QLineEdit, "title", tr("Title")))
{
    setRole(this, "card");
    connect(m_title, &QLineEdit::editingFinished, this, &TaskEditor::storeTitle);
    connect(&session, &Session::closing, this, &TaskEditor::storeTitle);

    auto* title = new QHBoxLayout;
    title->addWidget(makeLine(tr("Title"), TextStyle::Strong));
    title->addWidget(m_title);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(gap::medium, gap::medium, gap::medium, gap::medium);
    grid->setSpacing(gap::medium);
    grid->addLayout(title, 0, 0, 1, 2);
    grid->addLayout(field(&Assignment::prompt, "prompt", tr("Prompt"),
                          tr("What the students were asked. It shows which essays are off topic, "
                             "and which only copy it.")),
                    1, 0, 1, 2);
    grid->addLayout(field(&Assignment::sources, "sources", tr("Source passages"),
                          tr("Texts that students may quote without raising a flag.")),
                    2, 0);
    grid->addLayout(field(&Assignment::frames, "frames", tr("Sentence frames"),
                          tr("Openings that students may use, one a line.")),
                    2, 1);
}

QLayout* TaskEditor::field(QString Assignment::* member, const char* name, const QString& label,
                           const QString& help)
{
    // A long pause, since each change has the essays checked again.
    auto* text = named(new TextField(0, std::chrono::seconds(2)), name, label);
    text->setAccessibleDescription(help);
    m_fields.emplace_back(member, text);
    connect(text, &TextField::edited, this,
            [this, member](const QString& edited) { store(member, edited); });
    connect(&m_session, &Session::closing, text, &TextField::flush);

    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addWidget(makeLabel(label, TextStyle::Strong));
    column->addWidget(makeLabel(help, TextStyle::Caption));
    column->addWidget(text, 1);
    return column;
}

void TaskEditor::refresh()
{
    if (!m_title->isModified())
        m_title->setText(m_session.assignment().title);
    for (const auto& [member, text] : m_fields)
        text->follow(m_session.assignment().*member);
}

void TaskEditor::store(QString Assignment::* member, const QString& text)
{
    Assignment edited = m_session.assignment();
    edited.*member = text;
    m_session.setAssignment(tr("change to the assignment"), edited);
}

void TaskEditor::storeTitle()
{
    if (!m_title->isModified())
        return;
    m_title->setModified(false);
    if (const QString title = m_title->text().simplified(); !title.isEmpty())
        store(&Assignment::title, title);
    refresh();
}

} // namespace traitmark
