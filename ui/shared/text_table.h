#pragma once

#include <QAbstractTableModel>
#include <functional>

namespace traitmark {

/// A read-only table whose cells are made as they come into view.
class TextTable : public QAbstractTableModel {
public:
    struct Cell {
        QString text;
        enum { Plain, Muted, Warning } tone = Plain;
    };
    using Cells = std::function<Cell(std::size_t row, int column)>;

    using QAbstractTableModel::QAbstractTableModel;

    /// With the same header and number of rows, the view keeps its place and its selection.
    void show(const QStringList& header, std::size_t rows, Cells cells);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_header;
    std::size_t m_rows = 0;
    Cells m_cells;
};

} // namespace traitmark
