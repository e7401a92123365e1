#pragma once

#include "core/formats/sheet.h"
#include "core/formats/table_writer.h"

namespace traitmark {

/// The visible sheets of an .xlsx file, in the order of their tabs.
std::vector<Sheet> parseWorkbook(const QByteArray& bytes);

/// An .xlsx file of one sheet.
QByteArray workbookOf(const OutputTable& table);

} // namespace traitmark
