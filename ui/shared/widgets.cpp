#include "ui/shared/widgets.h"

#include "ui/shared/direction.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QTableView>
#include <array>
#include <cmath>

namespace traitmark {

namespace {

/// Keeps its rows as high as its text needs, when the text size changes.
class Table : public QTableView {
protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::Polish || event->type() == QEvent::FontChange)
            verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 14);
        return QTableView::event(event);
    }
};

/// Sets its text against the side that the layout starts from. Qt would take the text's own side,
/// and so part an Arabic name from the English line under it.
class Label : public QLabel {
protected:
    bool event(QEvent* event) override
    {
        const bool leading =
            alignment() & Qt::AlignAbsolute || !(alignment() & (Qt::AlignRight | Qt::AlignHCenter));
        const QEvent::Type type = event->type();
        if (leading && (type == QEvent::Polish || type == QEvent::LayoutDirectionChange)) {
            setAlignment((alignment() & Qt::AlignVertical_Mask) |
                         QStyle::visualAlignment(layoutDirection(), Qt::AlignLeading));
        }
        return QLabel::event(event);
    }
};

class Button : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    bool event(QEvent* event) override
    {
        // It is never told of the pointer leaving while a dialog that it opened is in the way.
        if (event->type() == QEvent::WindowBlocked && underMouse()) {
            setAttribute(Qt::WA_UnderMouse, false);
            update();
        }
        return QPushButton::event(event);
    }

    /// Enter presses the button that has the focus: on Cancel it must not reach the default one.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QPushButton::keyPressEvent(event);
    }
};

} // namespace

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QLabel* makeLabel(const QString& text, TextStyle style)
{
    static constexpr std::array roles{"display", "title", "heading", "strong",  "body",
                                      "small",   "muted", "caption", "warning", "badge"};
    auto* label = new Label;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(style != TextStyle::Badge);
    if (style == TextStyle::Badge)
        label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setRole(label, roles.at(static_cast<std::size_t>(style)));
    return label;
}

QLabel* makeLine(const QString& text, TextStyle style)
{
    QLabel* label = makeLabel(text, style);
    label->setWordWrap(false);
    return label;
}

QPushButton* makeButton(const QString& text, const char* name, std::function<void()> action,
                        ButtonStyle style)
{
    static constexpr std::array roles{"primary", "plain", "quiet"};
    auto* button = new Button(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, roles.at(static_cast<std::size_t>(style)));
    if (action)
        QObject::connect(button, &QPushButton::clicked, button, std::move(action));
    return button;
}

QFrame* makeCard(QLayout* layout)
{
    auto* card = new QFrame;
    setRole(card, "card");
    layout->setContentsMargins(gap::medium, gap::medium, gap::medium, gap::medium);
    card->setLayout(layout);
    return card;
}

QFrame* makeRule()
{
    auto* rule = new QFrame;
    setRole(rule, "rule");
    return rule;
}

QScrollArea* makeScrolled(QLayout* layout)
{
    auto* content = new QWidget;
    setRole(content, "scrolled");
    content->setLayout(layout);
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

QTableView* makeTable(const char* name, const QString& accessibleName)
{
    auto* table = named(new Table, name, accessibleName);
    table->setItemDelegate(new TextDelegate(table));
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    return table;
}

void clearLayout(QLayout* layout)
{
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

QString plainTip(const QString& text)
{
    if (text.isEmpty())
        return {};
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

QString numberText(double value, int decimals)
{
    const double factor = std::pow(10, decimals);
    // Adding zero turns a negative zero into zero.
    return QLocale().toString(std::round(value * factor) / factor + 0.0, 'f',
                              QLocale::FloatingPointShortest);
}

} // namespace traitmark
