#pragma once

#include "ui/session/session.h"

#include <QMainWindow>
#include <QTemporaryDir>

namespace traitmark::testing {

/// The real window, filling a screen of 1366x768, with settings and a folder of its own.
/// A step that cannot be taken throws, which fails the test and says why.
class Driver {
public:
    explicit Driver(const QString& model = "lite", const QString& language = "en");
    ~Driver();

    Session& session() { return m_session; }
    QMainWindow& window() { return *m_window; }
    /// The dialog on top, or else the window.
    QWidget* top();
    /// A path in the test's own folder.
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Opens a new project, which `prepare` fills. It gives the assignment's key.
    void openNew(const Session::Prepare& prepare);
    /// Opens a new project with the sample class, scored.
    void openSample();
    void showPage(PageId page);

    /// The visible widget of that object name, in the dialog on top if there is one. Waits for it.
    template <class Widget = QWidget>
    Widget* find(const QString& name)
    {
        return static_cast<Widget*>(find(name, Widget::staticMetaObject));
    }
    /// Whether there is one now.
    bool shows(const QString& name);
    /// The "text" property of a widget.
    QString text(const QString& name);
    /// The texts of the window's banners, a line each.
    QString banner();

    // Each of these then waits with settle().
    void click(const QString& name);
    /// Triggers a menu's action by its object name.
    void trigger(const QString& name);
    /// Replaces the text of a line edit or a text edit.
    void fill(const QString& name, const QString& text);
    /// Sends keys to the widget with the focus.
    void type(const QString& keys);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Answers the open file dialog.
    void chooseFile(const QString& path);
    /// Drops files or folders on the window.
    void drop(const QStringList& paths);

    /// Waits until no job, read or write is under way and the page has caught up.
    void settle();
    /// How long any step may take; a minute at first.
    void setPatience(std::chrono::seconds patience) { m_patience = patience; }
    /// Saves NAME.png in the folder that TRAITMARK_SCREENSHOTS names, if it names one.
    void screenshot(const QString& name);

private:
    void waitFor(const std::function<bool()>& condition, const QString& what);
    QWidget* focused();
    QWidget* lookFor(const QString& name, const QMetaObject& type);
    QWidget* find(const QString& name, const QMetaObject& type);

    std::chrono::seconds m_patience{60};
    QTemporaryDir m_folder;
    Session m_session;
    std::unique_ptr<QMainWindow> m_window;
};

} // namespace traitmark::testing
