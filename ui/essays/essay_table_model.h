#pragma once

#include "ui/session/session.h"

#include <QAbstractTableModel>

namespace traitmark {

/// The class as a table: the student, one column a trait, and the length. It sorts and filters
/// itself, in a job, since a proxy model takes seconds over a hundred thousand rows.
class EssayTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        /// Of a trait's cell, if it has a score: its position on the scale, its Standing::Source,
        /// and whether it is provisional.
        PositionRole = Qt::UserRole,
        SourceRole,
        ProvisionalRole
    };
    enum class Kind { All, Flagged, Marked, NotMarked, NotAccepted, NotScored };
    struct Filter {
        /// Looked for in the name and the ids.
        QString text;
        Kind kind = Kind::All;
        std::optional<QString> className;

        bool operator==(const Filter&) const = default;
    };

    EssayTableModel(Session& session, QObject* parent);

    /// Catches up with the session.
    void refresh();
    void setFilter(const Filter& filter);
    bool passes(const EssayRow& row) const;
    /// A negative column is the order of import.
    void sort(int column, Qt::SortOrder order) override;

    /// The essays shown, from the top.
    const std::vector<qint64>& keys() const { return m_keys; }
    /// Invalid for an essay that is not shown.
    QModelIndex indexOf(qint64 essay) const;
    /// Null for a column that is no trait's.
    const Trait* traitAt(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void arrange();
    void show(std::vector<qint64> keys);

    Session& m_session;
    Rubric m_rubric;
    Filter m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_order = Qt::AscendingOrder;
    std::vector<qint64> m_keys;
    Job m_sorting;
};

} // namespace traitmark
