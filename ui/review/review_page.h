#pragma once

#include "ui/session/page.h"

class QListView;
class QPushButton;

namespace traitmark {

class EssayPanel;
class QueueModel;

/// The essays that the teacher should read herself, each with the reason.
class ReviewPage : public Page {
    Q_OBJECT

public:
    explicit ReviewPage(Session& session);

protected:
    void refresh() override;

private:
    void showCurrent();
    void acceptCurrent();

    QueueModel* m_model;
    QListView* m_list;
    EssayPanel* m_panel;
    QPushButton* m_accept;
    qint64 m_current = 0;
};

} // namespace traitmark
