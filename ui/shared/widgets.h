#pragma once

#include <QString>
#include <functional>

class QFrame;
class QLabel;
class QLayout;
class QPushButton;
class QScrollArea;
class QTableView;
class QWidget;

namespace traitmark {

/// The space between related things, between groups, and around a page.
namespace gap {
inline constexpr int small = 8;
inline constexpr int medium = 16;
inline constexpr int page = 24;
} // namespace gap

enum class TextStyle {
    Display,
    Title,
    Heading,
    Strong,
    Body,
    Small,
    Muted,
    Caption,
    Warning,
    Badge
};
enum class ButtonStyle { Primary, Plain, Quiet };

/// Picks the rules of theme.qss for a widget.
void setRole(QWidget* widget, const char* role);

/// A label that never reads its text as markup. All but a Badge wrap.
QLabel* makeLabel(const QString& text = {}, TextStyle style = TextStyle::Body);
/// Like makeLabel(), on one line.
QLabel* makeLine(const QString& text = {}, TextStyle style = TextStyle::Body);

/// `name` is the object name, by which tests find it.
QPushButton* makeButton(const QString& text, const char* name, std::function<void()> action,
                        ButtonStyle style = ButtonStyle::Plain);

/// A rounded surface around `layout`.
QFrame* makeCard(QLayout* layout);
/// A thin horizontal line.
QFrame* makeRule();
/// `layout` in an area that scrolls up and down.
QScrollArea* makeScrolled(QLayout* layout);
/// A table of whole rows of one height, without a grid.
QTableView* makeTable(const char* name, const QString& accessibleName);

/// Gives a widget its object name, for tests, and its name for screen readers.
template <class Widget>
Widget* named(Widget* widget, const char* name, const QString& accessibleName)
{
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Removes all that a layout holds. Safe from within one of its widgets' signals.
void clearLayout(QLayout* layout);

/// Users' text as a tooltip, in which markup does nothing.
QString plainTip(const QString& text);
/// Users' text for a button, tab or menu, in which an ampersand is no shortcut.
QString plainCaption(QString text);
/// A level or other number in the user's locale, with at most `decimals` decimals.
QString numberText(double value, int decimals = 2);

} // namespace traitmark
