#pragma once

#include "core/rounds/oversight.h"

#include <QWidget>

class QGridLayout;
class QListWidget;
class QStackedLayout;
class QVBoxLayout;

namespace traitmark {

class EssayView;
class Session;

/// The essays that need the lead, each with its ratings side by side and a place for the ruling.
class AdjudicationView : public QWidget {
    Q_OBJECT

public:
    explicit AdjudicationView(Session& session);

    void showRound(std::shared_ptr<const RoundStatus> status);

private:
    void showReferral();
    void addRatings(const Referral& referral);
    void addRemarks(const Referral& referral);
    QWidget* makeRuling(const Referral& referral, const Trait& trait);

    Session& m_session;
    std::shared_ptr<const RoundStatus> m_status;
    QStackedLayout* m_stack;
    QListWidget* m_list;
    EssayView* m_essay;
    QGridLayout* m_grid;
    QVBoxLayout* m_remarks;
};

} // namespace traitmark
