#pragma once

#include "ui/session/page.h"

#include <set>

class QProgressBar;
class QPushButton;

namespace traitmark {

class MarkingWidget;

/// The teacher marks the essays that show most about her standard, one after another. The model's
/// scores for an essay stay hidden until she has marked all of its traits.
class MarkPage : public Page {
    Q_OBJECT

public:
    explicit MarkPage(Session& session);

    void showEssay(qint64 essay) override;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    void followMark(qint64 essay, const QString& trait);
    /// Opens an essay as the newest of the trail.
    void visit(qint64 essay);
    void open(qint64 essay);
    void next();
    void previous();
    /// The next essay to mark; 0 once all are.
    qint64 proposal();
    void offerNext();
    void showStanding();
    void showNotes(const EssayRow& row);

    MarkingWidget* m_marking;
    QPushButton* m_previous;
    QPushButton* m_next;
    QProgressBar* m_progress;
    QLabel* m_count;
    QLabel* m_last;
    /// The essay in the marking widget, and the one whose text is on its way there.
    qint64 m_shown = 0;
    qint64 m_wanted = 0;
    QString m_wantedTrait;
    qint64 m_lastMarked = 0;
    QString m_match;
    /// Whether every trait was fitted to her marks when last seen.
    std::optional<bool> m_fitted;
    /// The essays visited, and the place of the present one among them.
    std::vector<qint64> m_trail;
    std::size_t m_place = 0;
    std::set<qint64> m_skipped;
};

} // namespace traitmark
