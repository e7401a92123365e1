#include "ui/shared/text_table.h"

#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

namespace traitmark {

void TextTable::show(const QStringList& header, std::size_t rows, Cells cells)
{
    if (header == m_header && rows == m_rows && rows > 0) {
        m_cells = std::move(cells);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_header = header;
    m_rows = rows;
    m_cells = std::move(cells);
    endResetModel();
}

int TextTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows);
}

int TextTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_header.size());
}

QVariant TextTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole))
        return {};
    const Cell cell = m_cells(index.row(), index.column());
    if (role != Qt::ForegroundRole)
        return role == Qt::DisplayRole ? cell.text : plainTip(cell.text);
    if (cell.tone == Cell::Plain)
        return {};
    return cell.tone == Cell::Muted ? colours().muted : colours().warning;
}

QVariant TextTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_header.value(section)
                                                                    : QVariant();
}

} // namespace traitmark
