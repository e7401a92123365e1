#pragma once

#include "core/analysis/report_table.h"

#include <functional>

class QTableView;

namespace traitmark {

/// A table whose rows are made only as they come into view.
struct LongTable {
    QString title;
    QStringList header;
    std::size_t rowCount = 0;
    std::function<std::vector<ReportCell>(std::size_t)> row;
};

/// `open` gets the row that the user clicks or presses Enter on.
QTableView* makeReportView(LongTable table, const char* name,
                           const std::function<void(std::size_t)>& open);

/// A table as tall as its rows, for a place that scrolls as a whole.
QTableView* makeReportView(const ReportTable& table, const char* name);

} // namespace traitmark
