#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace traitmark {

class LearningCharts;
class Session;
class Trainer;

/// The trainer's last run: how far it is, and its learning curves.
class RunView : public QWidget {
    Q_OBJECT

public:
    RunView(Session& session, Trainer& trainer);

    void refresh();

private:
    QString stateText() const;

    Trainer& m_trainer;
    QLabel* m_title;
    QLabel* m_state;
    QPushButton* m_cancel;
    QPushButton* m_use;
    LearningCharts* m_charts;
    QLabel* m_notes;
    /// Steps can come faster than they are worth drawing.
    QTimer m_redraw;
};

} // namespace traitmark
