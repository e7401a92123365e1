#include "tests/ui/support/driver.h"

#include "core/domain/error.h"
#include "core/workflow/importing.h"
#include "ui/language/language.h"
#include "ui/session/scoring.h"
#include "ui/shared/theme.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace traitmark::testing {

Driver::Driver(const QString& model, const QString& language) : m_session(model)
{
    QCoreApplication::setOrganizationName("traitmark");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("settings"));
    QSettings().setValue("projectFolder", path("projects"));
    qputenv("XDG_CACHE_HOME", path("cache").toLocal8Bit());
    useLanguage(language);
    applyTheme();
    m_window = std::make_unique<MainWindow>(m_session);
    m_window->resize(1366, 740);
    m_window->show();
    settle();
}

Driver::~Driver() = default;

void Driver::openNew(const Session::Prepare& prepare)
{
    m_session.open(path("test.traitmark"), Project::Mode::Create, prepare);
    settle();
    if (m_session.assignment().key == 0)
        throw Error("No assignment was opened. " + banner());
}

void Driver::openSample()
{
    openNew(addSampleClass);
    m_session.scoring().score();
    settle();
}

void Driver::showPage(PageId page)
{
    m_session.showPage(page);
    settle();
}

void Driver::waitFor(const std::function<bool()>& condition, const QString& what)
{
    // QTest::qWaitFor() sleeps between turns, which a benchmark would take for a block.
    QTimer wake;
    wake.start(1);
    for (const QDeadlineTimer deadline(m_patience); !condition();) {
        if (deadline.hasExpired())
            throw Error("Waited in vain for " + what);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QWidget* Driver::top()
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? dialog : m_window.get();
}

QWidget* Driver::focused()
{
    top()->activateWindow();
    waitFor([this] { return top()->isActiveWindow(); }, "the window to be active");
    return top()->focusWidget() ? top()->focusWidget() : top();
}

QWidget* Driver::lookFor(const QString& name, const QMetaObject& type)
{
    for (QWidget* widget : top()->findChildren<QWidget*>(name)) {
        if (widget->isVisible() && type.cast(widget))
            return widget;
    }
    return nullptr;
}

QWidget* Driver::find(const QString& name, const QMetaObject& type)
{
    QWidget* found = nullptr;
    if (!QTest::qWaitFor([&] { return (found = lookFor(name, type)) != nullptr; }))
        throw Error(QString("No %1 \"%2\" is shown. %3").arg(type.className(), name, banner()));
    return found;
}

bool Driver::shows(const QString& name)
{
    return lookFor(name, QWidget::staticMetaObject) != nullptr;
}

QString Driver::text(const QString& name)
{
    return find(name)->property("text").toString();
}

QString Driver::banner()
{
    QStringList texts;
    for (const Banner* banner : m_window->findChildren<Banner*>("banner")) {
        if (banner->isVisible())
            texts.append(banner->text());
    }
    return texts.join('\n');
}

void Driver::click(const QString& name)
{
    auto* button = find<QAbstractButton>(name);
    if (!button->isEnabled())
        throw Error(name + " is disabled.");
    button->click();
    settle();
}

void Driver::trigger(const QString& name)
{
    auto* action = m_window->findChild<QAction*>(name);
    if (!action || !action->isEnabled())
        throw Error("There is no enabled action " + name);
    action->trigger();
    settle();
}

void Driver::fill(const QString& name, const QString& text)
{
    find(name)->setFocus();
    QWidget* field = focused();
    QMetaObject::invokeMethod(field, "selectAll");
    QTest::keyClick(field, Qt::Key_Delete);
    QInputMethodEvent typing;
    typing.setCommitString(text);
    QApplication::sendEvent(field, &typing);
    settle();
}

void Driver::type(const QString& keys)
{
    for (const QChar key : keys)
        QTest::keyClick(focused(), key.toLatin1());
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(focused(), key, modifiers);
    settle();
}

void Driver::chooseFile(const QString& path)
{
    find<QLineEdit>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(top())->accept();
    settle();
}

void Driver::drop(const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(QPointF(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &enter);
    QDropEvent drop(QPointF(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.get(), &drop);
    settle();
}

void Driver::settle()
{
    // A page refreshes one turn after a change, and may start more work then.
    int idleTurns = 0;
    const auto settled = [&] {
        QCoreApplication::sendPostedEvents();
        idleTurns = m_session.idle() ? idleTurns + 1 : 0;
        return idleTurns >= 3;
    };
    waitFor(settled, "the window's work to end");
}

void Driver::screenshot(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("TRAITMARK_SCREENSHOTS"); !folder.isEmpty())
        top()->grab().save(folder + "/" + name + ".png");
}

} // namespace traitmark::testing
