#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QScrollArea;
class QTabWidget;
class QVBoxLayout;

namespace traitmark {

class EssayView;
class Explanation;
class ScoreBar;
class TextField;

/// One essay: its flags, its score for each trait, its text, why it scored as it did, and the
/// teacher's comment.
class EssayPanel : public QFrame {
    Q_OBJECT

public:
    explicit EssayPanel(Session& session);

    /// Shows the essay as the session now has it; 0 for none.
    void showEssay(qint64 essay);
    /// For a page that has its own buttons to accept and to mark.
    void hideActions();
    void chooseTrait(const QString& name);
    /// The chosen trait; null until showEssay() has been called.
    const Trait* trait() const;

Q_SIGNALS:
    void traitChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* heading();
    void makeBars();
    void fitBars();
    void showHeading(const EssayRow& row);
    void toggleAcceptance();
    void explain();

    Session& m_session;
    qint64 m_essay = 0;
    Rubric m_rubric;
    QWidget* m_content;
    QLabel* m_name;
    QLabel* m_detail;
    QLabel* m_provisional;
    QWidget* m_actions = new QWidget;
    QPushButton* m_accept;
    Banner* m_cautions;
    QVBoxLayout* m_barLayout;
    QScrollArea* m_barArea;
    std::vector<ScoreBar*> m_bars;
    QTabWidget* m_tabs;
    EssayView* m_text;
    Explanation* m_explanation;
    TextField* m_comment;
};

} // namespace traitmark
