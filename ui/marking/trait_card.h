#pragma once

#include "core/domain/rubric.h"

#include <QFrame>

class QButtonGroup;
class QLabel;
class QVBoxLayout;

namespace traitmark {

/// One trait to mark: its levels as buttons and, while it is the current trait, their descriptions.
class TraitCard : public QFrame {
    Q_OBJECT

public:
    explicit TraitCard(const Trait& trait);

    void setLevel(std::optional<double> level);
    /// Shows what has been typed so far, in the place of the level.
    void setTyped(const QString& typed);
    void setCurrent(bool current);
    /// A line under the trait's name; empty for none.
    void setNote(const QString& note);
    /// Takes `widget` into the description of a level.
    void addBesideLevel(double level, QWidget* widget);

Q_SIGNALS:
    void chosen(double level);
    /// It was clicked or has been given the focus.
    void entered();

protected:
    void focusInEvent(QFocusEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* levelButtons();
    QVBoxLayout* levelRow(double level);

    Trait m_trait;
    std::optional<double> m_level;
    QLabel* m_given;
    QLabel* m_note;
    QButtonGroup* m_buttons;
    QWidget* m_details;
    /// The descriptions, by level.
    std::map<double, QFrame*> m_rows;
};

} // namespace traitmark
