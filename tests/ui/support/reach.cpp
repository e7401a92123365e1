#include "tests/ui/support/reach.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QButtonGroup>
#include <QPointer>
#include <QTest>
#include <QWidget>
#include <algorithm>

namespace traitmark::testing {

namespace {

using Widgets = QList<QPointer<QWidget>>;

bool isAny(const QWidget* widget, std::initializer_list<const char*> classes)
{
    return std::ranges::any_of(classes, [=](const char* name) { return widget->inherits(name); });
}

bool isControl(const QWidget* widget)
{
    if (widget->focusProxy() || isAny(widget, {"QScrollBar", "QHeaderView"}) ||
        isAny(widget->parentWidget(), {"QLineEdit", "QTabBar", "QMenuBar", "QTableView"}))
        return false;
    return widget->focusPolicy() & Qt::TabFocus ||
           isAny(widget,
                 {"QAbstractButton", "QAbstractItemView", "QAbstractSlider", "QAbstractSpinBox",
                  "QComboBox", "QLineEdit", "QPlainTextEdit", "QTabBar", "QTextEdit"});
}

bool isNamed(QWidget* widget)
{
    // Some platforms are given a combo box's present choice as its name.
    if (widget->inherits("QComboBox"))
        return !widget->accessibleName().isEmpty();
    const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    return !name.trimmed().isEmpty();
}

Widgets tabStops(QWidget* window)
{
    Widgets stops;
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window))
        return stops;
    // The first press may leave a place, such as the window itself, that Tab never returns to.
    while (true) {
        QTest::keyClick(window->focusWidget() ? window->focusWidget() : window, Qt::Key_Tab);
        if (stops.contains(window->focusWidget()))
            return stops;
        stops.append(window->focusWidget());
    }
}

/// The arrow keys move between buttons of which only one can be chosen.
bool areAlternatives(const QWidget* one, const QWidget* other)
{
    const auto* first = qobject_cast<const QAbstractButton*>(one);
    const auto* second = qobject_cast<const QAbstractButton*>(other);
    if (!first || !second)
        return false;
    if (first->group())
        return first->group() == second->group() && first->focusPolicy() != Qt::NoFocus;
    return first->autoExclusive() && second->autoExclusive() && first->parent() == second->parent();
}

bool isReached(const QWidget* widget, const Widgets& stops)
{
    return std::ranges::any_of(stops, [widget](const QWidget* stop) {
        // A control answers for its parts, as a trait's card takes its level buttons' digits.
        const bool holds = stop && !stop->inherits("QScrollArea") && stop->isAncestorOf(widget);
        return stop == widget || holds || areAlternatives(widget, stop);
    });
}

} // namespace

QStringList unreachable(QWidget* window)
{
    const Widgets stops = tabStops(window);
    QStringList faults;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        if (widget->window() != window || !widget->isVisible() || !isControl(widget))
            continue;
        const QString which = QString("%1 \"%2\" in \"%3\"")
                                  .arg(widget->metaObject()->className(), widget->objectName(),
                                       window->windowTitle());
        if (!isNamed(widget))
            faults.append(which + " has no accessible name");
        if (widget->isEnabled() && !isReached(widget, stops))
            faults.append(which + " is out of the keyboard's reach");
    }
    return faults;
}

} // namespace traitmark::testing
