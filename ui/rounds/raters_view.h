#pragma once

#include "core/rounds/oversight.h"

#include <QWidget>

class QPushButton;
class QStandardItemModel;
class QTableView;

namespace traitmark {

class Banner;
class Session;

/// Each rater's progress and pace, and what the lead can do about them.
class RatersView : public QWidget {
    Q_OBJECT

public:
    explicit RatersView(Session& session);

    void showRound(std::shared_ptr<const RoundStatus> status);

Q_SIGNALS:
    void mergeWanted();

private:
    const RaterProgress& chosen() const;
    void enableButtons();
    void showNotices();
    void rate();
    void savePacket();
    void reassignWork();
    void toggleSetAside();

    Session& m_session;
    std::shared_ptr<const RoundStatus> m_status;
    Banner* m_urgent;
    Banner* m_late;
    QStandardItemModel* m_model;
    QTableView* m_table;
    QPushButton* m_rate;
    QPushButton* m_packet;
    QPushButton* m_reassign;
    QPushButton* m_setAside;
};

} // namespace traitmark
