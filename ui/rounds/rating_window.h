#pragma once

#include "core/rounds/round.h"

#include <QElapsedTimer>
#include <QUndoStack>
#include <QWidget>

class QLabel;

namespace traitmark {

class Banner;
class MarkingWidget;
class ProjectThread;

/// One rater's work in a round. It is a window of its own that covers its parent, so that no name
/// or score is in sight. It deletes itself once closed.
class RatingWindow : public QWidget {
    Q_OBJECT

public:
    /// For a packet, `round` and `rater` are 0.
    RatingWindow(std::shared_ptr<ProjectThread> store, qint64 round, qint64 rater, QWidget* parent);

    /// Whether nothing is being loaded or stored.
    bool idle() const { return m_pending == 0; }

Q_SIGNALS:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Work;
    class Edit;

    QLayout* makeHeader();
    QLayout* makeKeys();
    template <class Job, class Done>
    void post(Job job, Done done);
    void start(Work work);
    void addAnchors(const Work& work);
    QString textOf(qint64 essay) const;

    void goTo(std::size_t index);
    void goOn();
    void revisit();
    void showState();
    void showFeedback();

    void chooseLevel(const QString& trait, std::optional<double> level);
    void toggleCode(Code code);
    void apply(std::size_t index, const Marks& marks, Code code);
    void save();

    std::shared_ptr<ProjectThread> m_store;
    bool m_isPacket;
    qint64 m_round = 0;
    Rubric m_rubric;
    std::vector<Task> m_tasks;
    /// By key.
    std::map<qint64, Essay> m_essays;
    std::map<qint64, Marks> m_practiceLevels;
    std::size_t m_current = 0;
    std::vector<std::size_t> m_visited;
    QElapsedTimer m_clock;
    QUndoStack m_undoStack;
    int m_pending = 0;
    bool m_closing = false;

    QLabel* m_title;
    QLabel* m_progress;
    Banner* m_failure;
    Banner* m_status;
    MarkingWidget* m_marking;
};

/// Opens a rater's packet, straight into marking.
RatingWindow* openPacket(const QString& path, QWidget* parent = nullptr);

} // namespace traitmark
