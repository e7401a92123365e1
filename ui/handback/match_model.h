#pragma once

#include "core/handback/filling.h"
#include "ui/shared/job.h"

#include <QAbstractTableModel>

namespace traitmark {

/// A gradebook and the work that is to go into it. Jobs share it.
struct Filling {
    Gradebook gradebook;
    ClassWork work;
};

/// A row for each student of a gradebook: their essay, and what would be written. It takes the
/// teacher's choices, and plans again in a job after each.
class MatchModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Student, Essay, Basis, Now, Earned, Outcome, ColumnCount };

    MatchModel(Activity& activity, std::shared_ptr<const Filling> filling, QObject* parent);

    const Filling& filling() const { return *m_filling; }
    const FillChoices& choices() const { return m_choices; }
    /// It is behind the choices while planning(), and at first has no lines.
    const std::shared_ptr<const FillPlan>& plan() const { return m_plan; }
    bool planning() const { return m_planning.running(); }

    void setColumn(std::size_t column);
    void setReplaceAll(bool replace);

    /// What the Essay column offers: 0 is no essay, and the rest are the essays in order. A cell's
    /// EditRole is one of these, or -1 where the teacher must choose.
    QString choiceText(int choice) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    /// plan() or planning() differs.
    void planChanged();

private:
    void planAgain();
    QString text(const QModelIndex& index) const;

    std::shared_ptr<const Filling> m_filling;
    FillChoices m_choices;
    std::shared_ptr<const FillPlan> m_plan = std::make_shared<FillPlan>();
    Job m_planning;
};

} // namespace traitmark
