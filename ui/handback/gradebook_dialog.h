#pragma once

#include "ui/handback/match_model.h"
#include "ui/shared/dialogs.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QTableView;

namespace traitmark {

/// Shows every match between a gradebook's students and the essays, and what would be written,
/// for the teacher to settle before anything is.
class GradebookDialog : public Dialog {
    Q_OBJECT

public:
    GradebookDialog(QWidget* parent, Activity& activity, std::shared_ptr<const Filling> filling);

    /// What the teacher has agreed to, once it is accepted.
    const std::shared_ptr<const FillPlan>& plan() const { return m_model->plan(); }

private:
    QComboBox* makeColumnChoice();
    QTableView* makeView();
    void showPlan();
    QString summary() const;
    QString warnings() const;

    MatchModel* m_model;
    QCheckBox* m_replaceAll;
    QLabel* m_summary;
    QLabel* m_unmatched;
};

} // namespace traitmark
