#include "ui/shell/menus.h"

#include "ui/essays/essay_actions.h"
#include "ui/session/scoring.h"
#include "ui/shared/widgets.h"
#include "ui/shell/appearance.h"
#include "ui/shell/pages.h"
#include "ui/shell/project_dialogs.h"
#include "ui/start/importer.h"
#include "ui/start/projects.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>

namespace traitmark {

namespace {

void showMarkingKeys(QWidget* parent)
{
    const std::pair<QString, QString> keys[] = {
        {Menus::tr("0 to 9"),
         Menus::tr("Give that level, and go on. Type 3.5 or 15 as it is written.")},
        {Menus::tr("Enter"),
         Menus::tr("Confirm a level that could go on, such as 3 where there is a 3.5")},
        {Menus::tr("Up, Down"), Menus::tr("The trait before or after")},
        {Menus::tr("Left, Right"), Menus::tr("The essay before or after")},
        {Menus::tr("Delete"), Menus::tr("Take the mark back")},
        {Menus::tr("Space, Shift+Space"), Menus::tr("Scroll the essay")},
        {Menus::tr("Ctrl+M"), Menus::tr("Write a comment; Esc returns to the traits")},
        {Menus::tr("Ctrl+P"), Menus::tr("Show or hide the prompt")},
        {Menus::tr("Ctrl+Z, Ctrl+Shift+Z"), Menus::tr("Undo, redo")}};
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(gap::page);
    for (const auto& [key, meaning] : keys)
        form->addRow(makeLine(key, TextStyle::Strong), makeLine(meaning));
    auto* dialog = new Dialog(parent, Menus::tr("Keys for marking"));
    dialog->body()->addLayout(form);
    dialog->open();
}

} // namespace

Menus::Menus(Session& session, Importer& importer, QWidget* window)
    : m_session(session), m_importer(importer), m_window(window),
      m_essays(new EssayActions(session, window))
{
    addFileMenu();
    QMenu* edit = addMenu(tr("&Edit"));
    edit->addAction(session.undoStack().createUndoAction(this, tr("&Undo")));
    edit->addAction(session.undoStack().createRedoAction(this, tr("&Redo")));
    edit->actions().front()->setShortcut(QKeySequence::Undo);
    edit->actions().back()->setShortcuts(
        {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), Qt::CTRL | Qt::Key_Y});
    addAssignmentMenu();
    addViewMenu();
    addHelpMenu();
    connect(&session, &Session::opened, this, &Menus::enableActions);
    connect(&session, &Session::changed, this, &Menus::enableActions);
    enableActions();
}

QAction* Menus::add(QMenu* menu, const QString& text, const char* name, Needs needs,
                    std::function<void()> action)
{
    QAction* added = menu->addAction(text, this, std::move(action));
    added->setObjectName(name);
    m_actions.emplace_back(added, needs);
    return added;
}

void Menus::addFileMenu()
{
    QMenu* file = addMenu(tr("&File"));
    add(file, tr("&New assignment…"), "newAssignment", Needs::Nothing, [this] {
        m_importer.newAssignment();
    })->setShortcut(QKeySequence::New);
    add(file, tr("&Open a project…"), "openProject", Needs::Nothing, [this] {
        m_importer.chooseProject();
    })->setShortcut(QKeySequence::Open);
    QMenu* recent = file->addMenu(tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentProjects()) {
            recent->addAction(plainCaption(QFileInfo(path).completeBaseName()), this,
                              [this, path] { m_session.open(path); });
        }
        recent->setDisabled(recent->isEmpty());
    });
    add(file, tr("Try the &sample class"), "openSample", Needs::Nothing,
        [this] { m_importer.openSample(); });
    file->addSeparator();
    add(file, tr("&Export scores…"), "exportScores", Needs::Essays, [this] {
        m_essays->exportScores();
    })->setShortcut(Qt::CTRL | Qt::Key_E);
    add(file, tr("Restore from a &backup…"), "restore", Needs::Project,
        [this] { offerBackups(m_session, m_window); });
    file->addSeparator();
    add(file, tr("&Close the project"), "closeProject", Needs::Project, [this] {
        m_session.close();
    })->setShortcut(Qt::CTRL | Qt::Key_W);
    add(file, tr("&Quit"), "quit", Needs::Nothing, [this] {
        m_window->close();
    })->setShortcut(Qt::CTRL | Qt::Key_Q);
}

void Menus::addAssignmentMenu()
{
    QMenu* menu = addMenu(tr("&Assignment"));
    add(menu, tr("&Add essays…"), "addEssays", Needs::Assignment, [this] {
        m_importer.addEssays();
    })->setShortcut(Qt::CTRL | Qt::Key_I);
    add(menu, tr("&Import my marks…"), "importMarks", Needs::Essays,
        [this] { m_essays->importMarks(); });
    add(menu, tr("&Use my standard from other assignments…"), "carryStandard", Needs::Assignment,
        [this] { offerStandards(m_session, m_window); });
    add(menu, tr("&Score again"), "scoreAgain", Needs::Essays, [this] {
        m_session.scoring().scoreAgain();
    })->setShortcut(Qt::Key_F5);
    menu->addSeparator();
    add(menu, tr("&Remove this assignment…"), "removeAssignment", Needs::Assignment,
        [this] { m_essays->removeAssignment(); });
}

void Menus::addViewMenu()
{
    QMenu* view = addMenu(tr("&View"));
    for (int number = 1; const PageEntry& entry : pageEntries()) {
        add(view, entry.title, entry.name, Needs::Assignment, [this, id = entry.id] {
            m_session.showPage(id);
        })->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_0 + number++));
    }
    view->addSeparator();
    addAppearanceActions(view);
}

void Menus::addHelpMenu()
{
    QMenu* help = addMenu(tr("&Help"));
    add(help, tr("&Keys for marking"), "markingKeys", Needs::Nothing, [this] {
        showMarkingKeys(m_window);
    })->setShortcut(QKeySequence::HelpContents);
    add(help, tr("&About Traitmark"), "about", Needs::Nothing, [this] {
        inform(
            m_window, "Traitmark " + QCoreApplication::applicationVersion(),
            tr("Scores essays trait by trait, on this computer. Its scores are a second opinion: "
               "the grade is yours to give.\n\nFree software under the GNU General Public "
               "License, version 3 or later, with no warranty."));
    });
}

void Menus::enableActions()
{
    const Needs met = !m_session.essays().empty()       ? Needs::Essays
                      : m_session.assignment().key != 0 ? Needs::Assignment
                      : m_session.store()               ? Needs::Project
                                                        : Needs::Nothing;
    for (const auto& [action, needs] : m_actions)
        action->setEnabled(needs <= met);
}

} // namespace traitmark
