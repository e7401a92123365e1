#include "ui/marking/trait_card.h"

#include "ui/shared/digits.h"
#include "ui/shared/direction.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QButtonGroup>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace traitmark {

namespace {

/// A longer scale is typed.
constexpr std::size_t mostButtons = 33;
constexpr int buttonsInARow = 11;

} // namespace

TraitCard::TraitCard(const Trait& trait)
    : m_trait(trait), m_given(makeLine({}, TextStyle::Muted)),
      m_note(makeLabel({}, TextStyle::Caption)), m_buttons(new QButtonGroup(this)),
      m_details(new QWidget)
{
    setObjectName("trait " + trait.name);
    setFocusPolicy(Qt::StrongFocus);
    setLayoutDirection(directionOf(trait.name + trait.description));
    m_note->setObjectName("note " + trait.name);
    m_note->hide();
    m_buttons->setExclusive(false);

    auto* details = new QVBoxLayout(m_details);
    details->setContentsMargins({});
    details->setSpacing(0);
    details->addWidget(makeLabel(trait.description, TextStyle::Muted));
    details->itemAt(0)->widget()->setContentsMargins(0, 0, 0, 4);
    details->itemAt(0)->widget()->setHidden(trait.description.isEmpty());
    for (const auto& [level, text] : trait.levels) {
        if (trait.scale.indexOf(level) && !(text.name + text.description).isEmpty())
            levelRow(level);
    }

    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(traitTitle(trait.name), TextStyle::Strong), 1);
    heading->addWidget(m_given);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 5, 12, 5);
    layout->setSpacing(4);
    layout->addLayout(heading);
    layout->addWidget(m_note);
    layout->addWidget(m_details);
    details->insertLayout(0, levelButtons());
    setCurrent(false);
    setLevel({});
}

QLayout* TraitCard::levelButtons()
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 2, 0, 6);
    grid->setSpacing(4);
    const Scale& scale = m_trait.scale;
    if (scale.size() > mostButtons) {
        grid->addWidget(makeLabel(tr("Type a mark from %1 to %2, then Enter.")
                                      .arg(numberText(scale.min()), numberText(scale.max()))));
        return grid;
    }
    for (int index = 0; const double level : scale.levels()) {
        auto* button = makeButton(numberText(level), "", [this, level] { Q_EMIT chosen(level); });
        button->setObjectName(QString("level %1").arg(level));
        button->setAccessibleName(m_trait.name + ": " + levelText(m_trait, level));
        button->setFocusPolicy(Qt::NoFocus);
        button->setCheckable(true);
        setRole(button, "level");
        m_buttons->addButton(button, index);
        grid->addWidget(button, index / buttonsInARow, index % buttonsInARow);
        ++index;
    }
    return grid;
}

QVBoxLayout* TraitCard::levelRow(double level)
{
    if (!m_rows.contains(level)) {
        auto* row = m_rows[level] = new QFrame;
        setRole(row, "levelRow");
        row->setCursor(Qt::PointingHandCursor);
        row->installEventFilter(this);
        const LevelText text =
            m_trait.levels.contains(level) ? m_trait.levels.at(level) : LevelText();
        auto* words = new QVBoxLayout;
        if (!text.name.isEmpty())
            words->addWidget(makeLabel(text.name, TextStyle::Strong));
        if (!text.description.isEmpty())
            words->addWidget(makeLabel(text.description, TextStyle::Small));
        QLabel* number = makeLine(numberText(level), TextStyle::Strong);
        number->setMinimumWidth(fontMetrics().averageCharWidth() * 3);
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins(gap::small, 3, gap::small, 3);
        layout->setSpacing(0);
        layout->addWidget(number, 0, Qt::AlignTop);
        layout->addLayout(words, 1);
        // Lowest first, as the buttons are, so it goes before the rows of higher levels.
        auto* details = static_cast<QVBoxLayout*>(m_details->layout());
        const auto higher = std::distance(m_rows.upper_bound(level), m_rows.end());
        details->insertWidget(details->count() - static_cast<int>(higher), row);
    }
    return m_rows[level]->findChild<QVBoxLayout*>();
}

void TraitCard::addBesideLevel(double level, QWidget* widget)
{
    levelRow(level)->addWidget(widget, 0, Qt::AlignLeading);
}

void TraitCard::setLevel(std::optional<double> level)
{
    m_level = level;
    const auto index = level ? m_trait.scale.indexOf(*level) : std::nullopt;
    for (QAbstractButton* button : m_buttons->buttons())
        button->setChecked(index == static_cast<std::size_t>(m_buttons->id(button)));
    for (const auto& [rowLevel, row] : m_rows)
        setRole(row, rowLevel == level ? "info" : "levelRow");
    setTyped({});
}

void TraitCard::setTyped(const QString& typed)
{
    const QString given = m_level ? levelText(m_trait, *m_level) : tr("Not marked");
    m_given->setText(typed.isEmpty() ? given : tr("%1… Enter to confirm").arg(localDigits(typed)));
    setRole(m_given, m_level || !typed.isEmpty() ? "accent" : "muted");
    setAccessibleName(m_trait.name + ": " + m_given->text());
}

void TraitCard::setCurrent(bool current)
{
    setRole(this, current ? "currentCard" : "card");
    setCursor(current ? Qt::ArrowCursor : Qt::PointingHandCursor);
    m_details->setVisible(current);
}

void TraitCard::setNote(const QString& note)
{
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
    setAccessibleDescription(note);
}

void TraitCard::focusInEvent(QFocusEvent* event)
{
    QFrame::focusInEvent(event);
    Q_EMIT entered();
}

bool TraitCard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonPress)
        return false;
    for (const auto& [level, row] : m_rows) {
        if (row == watched)
            Q_EMIT chosen(level);
    }
    return true;
}

} // namespace traitmark
