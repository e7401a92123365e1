#pragma once

#include "ui/session/page.h"

class QComboBox;
class QStackedLayout;
class QTabWidget;

namespace traitmark {

class AdjudicationView;
class RatersView;
struct Round;
enum class OnConflict;

/// The lead's view of an assignment's rating rounds.
class RoundsPage : public Page {
    Q_OBJECT

public:
    explicit RoundsPage(Session& session);

protected:
    void refresh() override;

private:
    QWidget* makeMoreButton();
    void showRound(const std::map<qint64, QString>& names,
                   const std::shared_ptr<const Round>& round);
    void planRound();
    void importRatings();
    void mergePackets(const QStringList& paths, OnConflict onConflict);
    void exportFinalScores();
    void exportRatings();
    void deleteRound();

    /// 0 for the newest.
    qint64 m_round = 0;
    QComboBox* m_rounds;
    QStackedLayout* m_stack;
    QTabWidget* m_tabs;
    RatersView* m_raters;
    AdjudicationView* m_adjudication;
    /// Those that need a round.
    QList<QAction*> m_roundActions;
    Job m_job;
};

} // namespace traitmark
