#include "ui/essays/naming.h"

#include "core/domain/error.h"
#include "core/store/essays.h"
#include "ui/session/change_value.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/direction.h"
#include "ui/shared/widgets.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>
#include <set>

namespace traitmark {

namespace {

using NamesByEssay = std::map<qint64, QString>;

struct Question {
    QString title;
    QString text;
    QString acceptText;
    /// The name to start from.
    QString present;
    bool mayBeEmpty = false;
};

/// Gives the dialog's field.
QLineEdit* askName(QWidget* parent, const Question& question,
                   const std::function<void(const QString&)>& chosen)
{
    auto* field = named(new QLineEdit(question.present), "name", Tr::tr("Name"));
    Dialog* dialog = confirm(parent, question.title, question.text, question.acceptText,
                             [field, chosen] { chosen(field->text().simplified()); });
    const auto check = [=] {
        dialog->acceptButton()->setEnabled(question.mayBeEmpty ||
                                           !field->text().trimmed().isEmpty());
    };
    QObject::connect(field, &QLineEdit::textChanged, dialog, check);
    check();
    dialog->body()->addWidget(field);
    field->selectAll();
    field->setFocus();
    return field;
}

/// Gives the essays of `before` one name, through `store`.
void rename(Session& session, const QString& action, const NamesByEssay& before,
            const QString& name, void (*store)(Project&, const NamesByEssay&))
{
    NamesByEssay after = before;
    for (auto& [essay, given] : after)
        given = name;
    const auto set = [&session, store](const NamesByEssay& names) {
        session.write(&session, [store, names](Project& project) { store(project, names); });
    };
    if (after != before)
        session.undoStack().push(new ChangeValue<NamesByEssay>(action, before, after, set));
}

void renameClass(Session& session, const QString& from, const QString& to)
{
    const auto find = [from](Project& project) {
        NamesByEssay before;
        for (const qint64 essay : essaysOfClass(project, from))
            before[essay] = from;
        return before;
    };
    session.read(&session, find, [&session, to](const NamesByEssay& before) {
        rename(session, Tr::tr("renaming a class"), before, to, moveToClass);
    });
}

} // namespace

QStringList classesOf(const Session& session)
{
    std::set<QString> names;
    for (const EssayRow& row : session.essays())
        names.insert(row.className);
    return {names.begin(), names.end()};
}

QString classTitle(const QString& name)
{
    return name.isEmpty() ? Tr::tr("No class") : embedded(name);
}

void askAssignmentTitle(Session& session, QWidget* parent)
{
    askName(parent,
            {Tr::tr("Rename this assignment"), Tr::tr("Students see its title on their PDFs."),
             Tr::tr("Rename"), session.assignment().title},
            [&session](const QString& title) {
                Assignment edited = session.assignment();
                edited.title = title;
                session.setAssignment(Tr::tr("renaming the assignment"), edited);
            });
}

void askClassName(Session& session, QWidget* parent)
{
    auto* classes = named(new QComboBox, "whichClass", Tr::tr("Class"));
    for (const QString& name : classesOf(session))
        classes->addItem(classTitle(name), name);
    QLineEdit* field =
        askName(parent,
                {Tr::tr("Rename a class"),
                 Tr::tr("It is renamed in every assignment. Give it the name of another class, and "
                        "the two become one."),
                 Tr::tr("Rename"), classes->currentData().toString()},
                [&session, classes](const QString& name) {
                    renameClass(session, classes->currentData().toString(), name);
                });
    field->setPlaceholderText(Tr::tr("Its new name"));
    QVBoxLayout* body = static_cast<Dialog*>(field->window())->body();
    body->insertWidget(body->indexOf(field), classes);
    classes->setVisible(classes->count() > 1);
    QObject::connect(classes, &QComboBox::currentIndexChanged, field,
                     [=] { field->setText(classes->currentData().toString()); });
}

void askClassOf(Session& session, QWidget* parent, const std::vector<qint64>& essays)
{
    NamesByEssay before;
    for (const qint64 essay : essays) {
        if (const EssayRow* row = session.find(essay))
            before[essay] = row->className;
    }
    QLineEdit* field =
        askName(parent,
                {Tr::tr("Move %Ln essay(s) to a class", nullptr, int(before.size())),
                 Tr::tr("Type the name of a class that you have, or of a new one."), Tr::tr("Move"),
                 QString(), true},
                [&session, before](const QString& name) {
                    rename(session, Tr::tr("moving to a class"), before, name, moveToClass);
                });
    field->setPlaceholderText(classTitle({}));
    session.read(field, listClasses, [field](const QStringList& classes) {
        field->setCompleter(new QCompleter(classes, field));
        field->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    });
}

void askStudentName(Session& session, QWidget* parent, qint64 essay)
{
    const EssayRow* row = session.find(essay);
    if (!row)
        return;
    askName(parent,
            {Tr::tr("The student’s name"),
             Tr::tr("It goes on the student’s PDF and, where there is no id, finds their row in "
                    "your gradebook."),
             Tr::tr("Rename"), row->student.name},
            [&session, before = NamesByEssay{{essay, row->student.name}}](const QString& name) {
                rename(session, Tr::tr("renaming a student"), before, name, renameStudents);
            });
}

} // namespace traitmark
