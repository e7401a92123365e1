#pragma once

#include "core/domain/essay.h"
#include "core/domain/rubric.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace traitmark {

class EssayView;
class TextField;
class TraitCard;

/// An essay beside its rubric, marked from the keyboard. It stores nothing, and shows only what it
/// is given, so it serves the teacher and blind raters alike.
///
/// Digits give the current trait a level and move on; Enter confirms one that could go on (3 or
/// 3.5). Up and Down change trait, Delete takes a mark back, Space and the Page keys scroll the
/// essay, and Left and Right ask for another. Other keys pass to the parent.
class MarkingWidget : public QWidget {
    Q_OBJECT

public:
    MarkingWidget();

    /// With a different rubric the traits are made anew, without what addBesideLevel() gave them.
    void setTask(const QString& prompt, const Rubric& rubric);
    /// Starts on an essay, at its first trait without a mark. Any comment not yet reported is
    /// dropped: call flushComment() before leaving an essay.
    void setEssay(const QString& title, const QString& text, const Marks& marks,
                  const QString& comment);
    /// Ignores keys and clicks until the next setEssay(), so none marks the essay being left.
    void awaitEssay() { m_waiting = true; }
    /// Changes the levels shown, as after an undo.
    void setMarks(const Marks& marks);
    void setCurrentTrait(const QString& trait);
    /// A line under a trait's name, until the next essay.
    void setNote(const QString& trait, const QString& note);

    /// Takes `widget`, such as a link to an anchor essay, into a level's description.
    void addBesideLevel(const QString& trait, double level, QWidget* widget);

    /// Reports the comment now, if it has been edited since it was last reported.
    void flushComment();

Q_SIGNALS:
    /// An empty level takes the mark back.
    void levelChosen(const QString& trait, std::optional<double> level);
    /// Comes shortly after typing stops, and before any of the signals below.
    void commentEdited(const QString& comment);
    /// The last trait that lacked a mark has just been given one.
    void completed();
    /// Right, Enter on a fully marked essay, or Ctrl+Enter in the comment.
    void nextWanted();
    void previousWanted();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* essayColumn();
    bool handleKey(const QKeyEvent& event);
    void type(const QString& typed);
    void typeDigit(QChar digit);
    bool takeTyped();
    void enter();
    void leave(int key);
    void choose(std::optional<double> level);
    void makeCurrent(std::size_t index);
    void moveTo(std::size_t index);
    std::optional<std::size_t> nextUnmarked(std::size_t from) const;
    std::optional<std::size_t> indexOf(const QString& trait) const;

    Rubric m_rubric;
    Marks m_marks;
    std::size_t m_current = 0;
    QString m_typed;
    bool m_waiting = false;
    QLabel* m_title;
    TextField* m_prompt;
    QWidget* m_promptButton;
    EssayView* m_essay;
    QVBoxLayout* m_traits;
    QScrollArea* m_traitArea;
    std::vector<TraitCard*> m_cards;
    TextField* m_comment;
};

} // namespace traitmark
