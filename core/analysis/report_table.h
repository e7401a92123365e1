#pragma once

#include "core/analysis/figure.h"
#include "core/formats/table_writer.h"

namespace traitmark {

struct FigureCell {
    Figure figure;
    int decimals = 3;
    /// For a figure whose row does not say how many essays it rests on.
    bool withCount = false;
};

/// Text, a count or a level, or a figure.
using ReportCell = std::variant<QString, double, FigureCell>;

/// A table of the report, which the page, the PDF, the CSV files and the terminal all show.
struct ReportTable {
    QString title;
    /// How to read it.
    QString note;
    QStringList header;
    std::vector<std::vector<ReportCell>> rows;
};

QString reasonFor(Undefined why);

/// "0.780 (0.715 to 0.833)", or why there is no value.
QString textOf(const ReportCell& cell);

/// In columns of spaces, under its title, for a terminal.
QString plainText(const ReportTable& table);

/// For a spreadsheet: each figure becomes its value, its interval's ends, its n and why it is
/// missing, all unrounded.
OutputTable spreadOut(const ReportTable& table);

} // namespace traitmark
