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
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(widget);
    // Some platforms are given a combo box's present choice as its name.
    if (widget->inherits("QComboBox"))
        return !widget->accessibleName().isEmpty() ||
               !accessible->relations(QAccessible::Label).empty();
    return !accessible->text(QAccessible::Name).trimmed().isEmpty();
}

Widgets tabStops(QWidget* window)
{
    Widgets stops;
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window))
        return stops;
    // Tab goes through a text's links before it leaves the text.
    constexpr int mostLinks = 100;
    for (int stays = 0; stays < mostLinks;) {
        QWidget* before = window->focusWidget() ? window->focusWidget() : window;
        QTest::keyClick(before, Qt::Key_Tab);
        stays = window->focusWidget() == before ? stays + 1 : 0;
        if (!stops.contains(window->focusWidget()))
            stops.append(window->focusWidget());
        else if (stays == 0)
            break;
    }
    return stops;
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
