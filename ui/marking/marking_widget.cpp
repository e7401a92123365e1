#include "ui/marking/marking_widget.h"

#include "ui/marking/trait_card.h"
#include "ui/marking/typed_level.h"
#include "ui/shared/digits.h"
#include "ui/shared/essay_view.h"
#include "ui/shared/text_field.h"
#include "ui/shared/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace traitmark {

MarkingWidget::MarkingWidget()
    : m_title(makeLabel({}, TextStyle::Heading)),
      m_prompt(named(new TextField(5, {}), "promptText", tr("Prompt"))), m_essay(new EssayView),
      m_traits(new QVBoxLayout),
      m_comment(named(new TextField(2, std::chrono::milliseconds(400)), "comment", tr("Comment")))
{
    m_comment->setPlaceholderText(tr("Comment (Ctrl+M)"));
    m_comment->installEventFilter(this);
    connect(m_comment, &TextField::edited, this, &MarkingWidget::commentEdited);

    auto* cards = new QVBoxLayout;
    cards->setContentsMargins({});
    m_traits->setSpacing(4);
    cards->addLayout(m_traits);
    cards->addStretch();
    m_traitArea = makeScrolled(cards);
    auto* side = new QVBoxLayout;
    side->setSpacing(gap::small);
    side->addWidget(m_traitArea, 1);
    side->addWidget(m_comment);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(gap::medium);
    layout->addWidget(makeCard(essayColumn()), 3);
    layout->addLayout(side, 2);
}

QLayout* MarkingWidget::essayColumn()
{
    m_title->setObjectName("essayTitle");
    m_prompt->setReadOnly(true);
    m_prompt->hide();
    QPushButton* button = makeButton(tr("Prompt"), "showPrompt", {}, ButtonStyle::Quiet);
    button->setCheckable(true);
    button->setShortcut(Qt::CTRL | Qt::Key_P);
    button->setToolTip(tr("Show or hide the prompt (Ctrl+P)"));
    connect(button, &QPushButton::toggled, m_prompt, &QWidget::setVisible);
    m_promptButton = button;
    // Marking goes on after a click in either text.
    m_prompt->setFocusPolicy(Qt::TabFocus);
    m_essay->installEventFilter(this);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(button);
    auto* column = new QVBoxLayout;
    column->addLayout(heading);
    column->addWidget(m_prompt);
    column->addWidget(m_essay, 1);
    return column;
}

void MarkingWidget::setTask(const QString& prompt, const Rubric& rubric)
{
    m_prompt->showText(prompt);
    m_promptButton->setHidden(prompt.isEmpty());
    if (rubric == m_rubric)
        return;
    m_rubric = rubric;
    for (TraitCard* card : std::exchange(m_cards, {}))
        card->disconnect(this);
    clearLayout(m_traits);
    QWidget* before = m_essay;
    for (const Trait& trait : rubric.traits) {
        const std::size_t index = m_cards.size();
        TraitCard* card = m_cards.emplace_back(new TraitCard(trait));
        connect(card, &TraitCard::entered, this, [this, index] { makeCurrent(index); });
        connect(card, &TraitCard::chosen, this, [this, index](double level) {
            if (m_waiting)
                return;
            moveTo(index);
            choose(level);
        });
        // The scrolled area would otherwise take the arrow keys.
        card->installEventFilter(this);
        m_traits->addWidget(card);
        setTabOrder(std::exchange(before, card), card);
    }
    setTabOrder(before, m_comment);
    setMarks(m_marks);
    makeCurrent(nextUnmarked(0).value_or(0));
}

void MarkingWidget::setEssay(const QString& title, const QString& text, const Marks& marks,
                             const QString& comment)
{
    m_title->setText(title);
    m_essay->setEssay(text);
    m_comment->showText(comment);
    m_waiting = false;
    m_typed.clear();
    for (TraitCard* card : m_cards)
        card->setNote({});
    setMarks(marks);
    moveTo(nextUnmarked(0).value_or(0));
}

void MarkingWidget::setMarks(const Marks& marks)
{
    m_marks = marks;
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        const auto mark = m_marks.find(m_rubric.traits[index].name);
        m_cards[index]->setLevel(mark == m_marks.end() ? std::optional<double>() : mark->second);
        if (index == m_current)
            m_cards[index]->setTyped(m_typed);
    }
}

void MarkingWidget::setCurrentTrait(const QString& trait)
{
    if (const auto index = indexOf(trait))
        moveTo(*index);
}

void MarkingWidget::setNote(const QString& trait, const QString& note)
{
    if (const auto index = indexOf(trait))
        m_cards[*index]->setNote(note);
}

void MarkingWidget::addBesideLevel(const QString& trait, double level, QWidget* widget)
{
    if (const auto index = indexOf(trait))
        m_cards[*index]->addBesideLevel(level, widget);
    else
        delete widget;
}

void MarkingWidget::flushComment()
{
    m_comment->flush();
}

std::optional<std::size_t> MarkingWidget::indexOf(const QString& trait) const
{
    const Trait* found = m_rubric.find(trait);
    return found ? std::optional<std::size_t>(found - m_rubric.traits.data()) : std::nullopt;
}

std::optional<std::size_t> MarkingWidget::nextUnmarked(std::size_t from) const
{
    for (std::size_t step = 0; step < m_cards.size(); ++step) {
        const std::size_t index = (from + step) % m_cards.size();
        if (!m_marks.contains(m_rubric.traits[index].name))
            return index;
    }
    return std::nullopt;
}

void MarkingWidget::makeCurrent(std::size_t index)
{
    if (index >= m_cards.size())
        return;
    if (index != m_current)
        m_typed.clear();
    m_current = index;
    for (TraitCard* card : m_cards) {
        card->setCurrent(card == m_cards[index]);
        card->setTyped(card == m_cards[index] ? m_typed : QString());
    }
    // Its place is known once the layout has run.
    QTimer::singleShot(0, m_cards[index], [this, card = m_cards[index]] {
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        m_traitArea->ensureVisible(0, card->geometry().bottom(), 0, 0);
        m_traitArea->ensureVisible(0, card->y(), 0, 0);
    });
}

void MarkingWidget::moveTo(std::size_t index)
{
    makeCurrent(index);
    if (isVisible() && m_current < m_cards.size())
        m_cards[m_current]->setFocus();
}

void MarkingWidget::choose(std::optional<double> level)
{
    const QString trait = m_rubric.traits[m_current].name;
    const bool wasComplete = !nextUnmarked(0);
    m_typed.clear();
    if (level)
        m_marks[trait] = *level;
    else
        m_marks.erase(trait);
    setMarks(m_marks);
    flushComment();
    Q_EMIT levelChosen(trait, level);
    if (!level)
        return;
    if (const auto next = nextUnmarked(m_current))
        moveTo(*next);
    else if (wasComplete)
        moveTo(m_current + 1);
    else
        Q_EMIT completed();
}

void MarkingWidget::type(const QString& typed)
{
    const TypedLevel meaning = readTypedLevel(m_rubric.traits[m_current].scale, typed);
    if (meaning.level && !meaning.open)
        return choose(meaning.level);
    if (meaning.open)
        m_typed = typed;
    else
        QApplication::beep();
    m_cards[m_current]->setTyped(m_typed);
}

void MarkingWidget::typeDigit(QChar digit)
{
    // With half points, "3" waits for ".5". No level has two digits, so one more starts the next.
    const bool oneDigit = m_rubric.traits[m_current].scale.max() < 10 && m_typed.size() == 1;
    if (oneDigit && nextUnmarked(m_current + 1).value_or(m_current) != m_current)
        takeTyped();
    type(m_typed + digit);
}

bool MarkingWidget::takeTyped()
{
    const auto level = readTypedLevel(m_rubric.traits[m_current].scale, m_typed).level;
    if (level)
        choose(level);
    return level.has_value();
}

void MarkingWidget::enter()
{
    if (takeTyped())
        return;
    if (!m_typed.isEmpty())
        QApplication::beep();
    else if (const auto next = nextUnmarked(m_current + 1))
        moveTo(*next);
    else
        leave(isRightToLeft() ? Qt::Key_Left : Qt::Key_Right);
}

/// Follows an arrow key, unless a level has been typed: then the key only confirms that.
void MarkingWidget::leave(int key)
{
    if (takeTyped())
        return;
    flushComment();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        moveTo(key == Qt::Key_Down ? m_current + 1 : m_current - 1);
    else if ((key == Qt::Key_Right) != isRightToLeft())
        Q_EMIT nextWanted();
    else
        Q_EMIT previousWanted();
}

bool MarkingWidget::handleKey(const QKeyEvent& event)
{
    if (m_waiting)
        return true;
    if (m_cards.empty() || m_comment->hasFocus())
        return false;
    // Another script's digits and decimal point are keys of their own, but are typed as text.
    const QString typed = plainDigits(event.text());
    const int key = typed.size() == 1 && typed != event.text() ? typed[0].unicode() : event.key();
    if (event.keyCombination() == (Qt::CTRL | Qt::Key_M)) {
        m_comment->setFocus();
        m_comment->moveCursor(QTextCursor::End);
        return true;
    }
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        // A key held down must not mark trait after trait.
        if (!event.isAutoRepeat())
            typeDigit(QChar(key));
    } else if (key == Qt::Key_Period || key == Qt::Key_Comma || key == Qt::Key_Minus) {
        type(m_typed + QChar(key));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        enter();
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        m_typed.isEmpty() ? choose({}) : type(m_typed.chopped(1));
    } else if (key == Qt::Key_Escape && !m_typed.isEmpty()) {
        type({});
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        leave(key);
    } else if (key == Qt::Key_Space || key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        const bool up = key == Qt::Key_PageUp || event.modifiers() & Qt::ShiftModifier;
        QScrollBar* bar = m_essay->verticalScrollBar();
        bar->setValue(bar->value() + bar->pageStep() * (up ? -4 : 4) / 5);
    } else {
        return false;
    }
    return true;
}

/// With a focus proxy instead, Tab would jump to the current trait past all that comes before it.
void MarkingWidget::focusInEvent(QFocusEvent* /*event*/)
{
    moveTo(m_current);
}

void MarkingWidget::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(handleKey(*event));
}

bool MarkingWidget::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    if (watched != m_comment)
        return handleKey(press);
    const bool next = press.modifiers() & Qt::ControlModifier &&
                      (press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter);
    if (!next && press.key() != Qt::Key_Escape)
        return false;
    flushComment();
    setFocus();
    if (next)
        Q_EMIT nextWanted();
    return true;
}

} // namespace traitmark
