#pragma once

#include "core/formats/table_writer.h"
#include "ui/session/page.h"

class QComboBox;
class QStackedLayout;
class QTabWidget;

namespace traitmark {

class AdjudicationView;
class RatersView;
struct RoundStatus;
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
    /// `status` is null where there is no round.
    void showRound(const std::map<qint64, QString>& names,
                   std::shared_ptr<const RoundStatus> status);
    Notice stateNotice();
    void planRound();
    void importRatings();
    void choosePackets();
    void mergePackets(const QStringList& paths, OnConflict onConflict);
    void exportTable(const QString& title, const std::function<OutputTable(Project&)>& tableOf);
    void exportFinalScores();
    void closeRound();
    void setClosed(bool closed);
    void deleteRound();

    /// 0 for the newest.
    qint64 m_round = 0;
    std::shared_ptr<const RoundStatus> m_status;
    QComboBox* m_rounds;
    Banner* m_state;
    QStackedLayout* m_stack;
    QTabWidget* m_tabs;
    RatersView* m_raters;
    AdjudicationView* m_adjudication;
    /// Those that need a round.
    QList<QAction*> m_roundActions;
    QAction* m_close = nullptr;
    QAction* m_reopen = nullptr;
    Job m_reading;
    Job m_merging;
    Job m_exporting;
};

} // namespace traitmark
