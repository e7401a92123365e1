#include "ui/shell/menus.h"

#include "ui/essays/essay_actions.h"
#include "ui/essays/naming.h"
#include "ui/language/language_menu.h"
#include "ui/session/offline_setup.h"
#include "ui/session/scoring.h"
#include "ui/shared/appearance.h"
#include "ui/shared/direction.h"
#include "ui/shared/widgets.h"
#include "ui/shell/edit_menu.h"
#include "ui/shell/help.h"
#include "ui/shell/pages.h"
#include "ui/shell/project_dialogs.h"
#include "ui/start/importer.h"
#include "ui/start/projects.h"

#include <QFileInfo>
#include <QShortcut>

namespace traitmark {

Menus::Menus(Session& session, Importer& importer, QWidget* window)
    : m_session(session), m_importer(importer), m_window(window),
      m_essays(new EssayActions(session, window))
{
    addFileMenu();
    addMenu(new EditMenu(session.undoStack(), this));
    addAssignmentMenu();
    addViewMenu();
    addHelpMenu();
    new QShortcut(QKeySequence::Save, window, this, [&session] {
        session.activity().tell({Tone::Done, tr("Every change is saved as you make it.")});
    });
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
            recent->addAction(plainCaption(embedded(QFileInfo(path).completeBaseName())), this,
                              [this, path] { m_importer.take({path}); });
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
    QAction* quit = add(file, tr("&Quit"), "quit", Needs::Nothing, [this] { m_window->close(); });
    quit->setShortcut(Qt::CTRL | Qt::Key_Q);
    quit->setMenuRole(QAction::QuitRole);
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
    QMenu* others = menu->addMenu(tr("&Go to"));
    connect(menu, &QMenu::aboutToShow, this, [this, others] { listAssignments(others); });
    add(menu, tr("Re&name this assignment…"), "renameAssignment", Needs::Assignment,
        [this] { askAssignmentTitle(m_session, m_window); });
    add(menu, tr("Rename a &class…"), "renameClass", Needs::Essays,
        [this] { askClassName(m_session, m_window); });
    add(menu, tr("&Remove this assignment…"), "removeAssignment", Needs::Assignment,
        [this] { m_essays->removeAssignment(); });
}

void Menus::listAssignments(QMenu* menu)
{
    menu->clear();
    for (const Assignment& each : m_session.assignments()) {
        QAction* action =
            menu->addAction(plainCaption(embedded(each.title)), this,
                            [this, key = each.key] { m_session.openAssignment(key); });
        action->setCheckable(true);
        action->setChecked(each.key == m_session.assignment().key);
    }
    menu->setEnabled(m_session.assignments().size() > 1);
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
    addLanguageMenu(view, m_session);
    add(view, tr("&Full screen"), "fullScreen", Needs::Nothing, [this] {
        m_window->setWindowState(m_window->windowState() ^ Qt::WindowFullScreen);
    })->setShortcut(Qt::Key_F11);
}

void Menus::addHelpMenu()
{
    QMenu* help = addMenu(tr("&Help"));
    add(help, tr("&Manual"), "manual", Needs::Nothing, [this] {
        showDocument(m_window, tr("Manual"), "manual/docs/teachers.md");
    })->setShortcut(QKeySequence::HelpContents);
    add(help, tr("&Keyboard shortcuts"), "keys", Needs::Nothing, [this] { showKeys(m_window); });
    add(help, tr("Set up &without internet…"), "offlineSetup", Needs::Nothing,
        [this] { offerOfflineSetup(m_session, m_window); });
    help->addSeparator();
    add(help, tr("&About Traitmark"), "about", Needs::Nothing, [this] {
        showAbout(m_window);
    })->setMenuRole(QAction::AboutRole);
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
