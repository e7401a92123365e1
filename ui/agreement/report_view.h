#pragma once

#include "core/analysis/report_table.h"

#include <functional>

class QTableView;

namespace traitmark {

/// A read-only view of a table. `open`, if given, gets the row that is clicked or entered.
QTableView* makeReportView(ReportTable table, const char* name,
                           const std::function<void(std::size_t row)>& open = {});

/// Makes a view as high as its rows, for a page that scrolls as a whole.
QTableView* atFullHeight(QTableView* view);

} // namespace traitmark
