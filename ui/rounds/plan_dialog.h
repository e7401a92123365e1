#pragma once

#include "core/rounds/planning.h"
#include "ui/shared/dialogs.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;
class QTableView;

namespace traitmark {

class Session;

/// Asks how a new round is to run.
class PlanDialog : public Dialog {
    Q_OBJECT

public:
    PlanDialog(QWidget* parent, const Session& session, int number);

    RoundPlan plan() const;

private:
    QLayout* makeKnownEssays(const Session& session);
    QTableView* makeMarkedTable(const Session& session);
    void summarise();

    std::size_t m_essayCount;
    QLineEdit* m_name;
    QLineEdit* m_raters;
    QSpinBox* m_share;
    QSpinBox* m_distance;
    QComboBox* m_rule;
    QCheckBox* m_modelReads;
    QLabel* m_summary;
    /// The keys of the essays that the teacher has marked on every trait.
    std::vector<qint64> m_marked;
    std::map<qint64, EssayRole> m_roles;
};

} // namespace traitmark
