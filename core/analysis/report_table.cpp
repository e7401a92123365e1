#include "core/analysis/report_table.h"

#include "core/domain/error.h"
#include "core/domain/in_english.h"

#include <algorithm>
#include <cmath>

namespace traitmark {
namespace {

QString rounded(double value, int decimals)
{
    const bool showsAsZero = std::abs(value) < std::pow(10, -decimals) / 2;
    return textLocale().toString(showsAsZero ? 0 : value, 'f', decimals);
}

QString textOfFigure(const FigureCell& cell)
{
    const Figure& figure = cell.figure;
    if (!figure.value)
        return reasonFor(figure.why);
    QString text = rounded(*figure.value, cell.decimals);
    if (figure.interval) {
        const int decimals = std::min(cell.decimals, 2);
        text = Tr::tr("%1 (%2 to %3)")
                   .arg(text, rounded(figure.interval->low, decimals),
                        rounded(figure.interval->high, decimals));
    }
    return cell.withCount ? Tr::tr("%1, n = %L2").arg(text).arg(figure.n) : text;
}

/// A cell's text with nothing in it that a terminal would obey.
QString oneLine(const QString& text)
{
    return text.simplified().removeIf([](QChar c) { return c.category() == QChar::Other_Control; });
}

} // namespace

QString reasonFor(Undefined why)
{
    switch (why) {
    case Undefined::TooFewEssays:
        return Tr::tr("too few essays");
    case Undefined::ConstantScores:
        return Tr::tr("scores do not vary");
    case Undefined::NoDoubleRatings:
        return Tr::tr("no essay rated twice");
    case Undefined::NoTrueVariance:
        return Tr::tr("raters vary more than essays");
    case Undefined::NoModel:
        return Tr::tr("needs a model and ratings");
    case Undefined::NoWordCounts:
        return Tr::tr("no word counts");
    case Undefined::NoTimes:
        return Tr::tr("not rated over time");
    case Undefined::SmallGroup:
        return Tr::tr("held back");
    }
    return {};
}

QString textOf(const ReportCell& cell)
{
    if (const auto* figure = std::get_if<FigureCell>(&cell))
        return textOfFigure(*figure);
    if (const auto* number = std::get_if<double>(&cell)) {
        return textLocale().toString(std::round(*number * 1000) / 1000 + 0.0, 'f',
                                     QLocale::FloatingPointShortest);
    }
    return std::get<QString>(cell);
}

QString plainText(const ReportTable& table)
{
    std::vector<QStringList> lines{table.header};
    for (const auto& row : table.rows)
        std::ranges::transform(row, std::back_inserter(lines.emplace_back()), textOf);
    std::vector<qsizetype> widths(table.header.size());
    for (QStringList& cells : lines) {
        for (qsizetype column = 0; column < cells.size(); ++column) {
            cells[column] = oneLine(cells[column]);
            widths[column] = std::max(widths[column], cells[column].size());
        }
    }
    QString text = oneLine(table.title) + '\n';
    for (const QStringList& cells : lines) {
        for (qsizetype column = 0; column < cells.size(); ++column)
            text += "  " + cells[column].leftJustified(widths[column]);
        text = text.trimmed() + '\n';
    }
    return text;
}

OutputTable spreadOut(const ReportTable& table)
{
    OutputTable output{{}, std::vector<std::vector<Cell>>(table.rows.size())};
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        const QString& name = table.header[column];
        const bool ofFigures = std::ranges::any_of(table.rows, [&](const auto& row) {
            return std::holds_alternative<FigureCell>(row[column]);
        });
        output.header << name;
        if (ofFigures) {
            output.header << Tr::tr("%1: low").arg(name) << Tr::tr("%1: high").arg(name)
                          << Tr::tr("%1: n").arg(name) << Tr::tr("%1: why missing").arg(name);
        }
        for (std::size_t index = 0; index < table.rows.size(); ++index) {
            const ReportCell& cell = table.rows[index][column];
            std::vector<Cell>& row = output.rows[index];
            if (const auto* shown = std::get_if<FigureCell>(&cell)) {
                const Figure& figure = shown->figure;
                const Interval interval = figure.interval.value_or(Interval{NAN, NAN});
                row.insert(row.end(), {figure.value.value_or(NAN), interval.low, interval.high,
                                       static_cast<double>(figure.n),
                                       figure.value ? QString() : reasonFor(figure.why)});
            } else {
                const auto* number = std::get_if<double>(&cell);
                row.push_back(number ? Cell(*number) : Cell(std::get<QString>(cell)));
            }
            row.resize(output.header.size());
        }
    }
    return output;
}

} // namespace traitmark
