#include "ui/agreement/report_view.h"

#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace traitmark {
namespace {

class ReportModel : public QAbstractTableModel {
public:
    ReportModel(LongTable table, QObject* parent)
        : QAbstractTableModel(parent), m_table(std::move(table))
    {
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rowCount);
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.header.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() ||
            (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole))
            return {};
        const ReportCell cell = m_table.row(index.row())[index.column()];
        const auto* shown = std::get_if<FigureCell>(&cell);
        if (role == Qt::DisplayRole)
            return textOf(cell);
        if (role == Qt::ToolTipRole)
            return plainTip(shown ? textOf(FigureCell{shown->figure, 3, true}) : textOf(cell));
        if (role == Qt::ForegroundRole && shown && !shown->figure.value)
            return colours().muted;
        return {};
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return m_table.header.value(section);
    }

private:
    LongTable m_table;
};

} // namespace

QTableView* makeReportView(LongTable table, const char* name,
                           const std::function<void(std::size_t)>& open)
{
    QTableView* view = makeTable(name, table.title);
    view->setModel(new ReportModel(std::move(table), view));
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setTextElideMode(Qt::ElideMiddle);
    QHeaderView* header = view->horizontalHeader();
    header->setResizeContentsPrecision(50);
    header->setMaximumSectionSize(view->fontMetrics().height() * 18);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setStretchLastSection(true);
    header->setSectionsClickable(false);
    if (open) {
        view->viewport()->setCursor(Qt::PointingHandCursor);
        const auto openRow = [open](const QModelIndex& index) { open(index.row()); };
        QObject::connect(view, &QTableView::clicked, view, openRow);
        QObject::connect(view, &QTableView::activated, view, openRow);
    }
    return view;
}

QTableView* makeReportView(const ReportTable& table, const char* name)
{
    QTableView* view = makeReportView({table.title, table.header, table.rows.size(),
                                       [rows = table.rows](std::size_t row) { return rows[row]; }},
                                      name, {});
    view->ensurePolished();
    view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setFixedHeight(view->horizontalHeader()->sizeHint().height() +
                         view->verticalHeader()->length() + 2 * view->frameWidth() +
                         view->horizontalScrollBar()->sizeHint().height());
    return view;
}

} // namespace traitmark
