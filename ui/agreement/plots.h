#pragma once

#include "core/analysis/figure.h"

#include <QStringList>
#include <functional>
#include <vector>

namespace traitmark {

class Chart;

/// Figures as points with their intervals, a row for each name and a colour for each series.
struct IntervalPlot {
    struct Series {
        QString name;
        /// One for each row.
        std::vector<Figure> figures;
    };

    QString title;
    QString axis;
    QStringList rows;
    std::vector<Series> series;
    /// Values to rule a line at, and the range that the axis holds at least.
    std::vector<double> limits;
    Interval range;
};

/// A square of cells, shaded by their values.
struct HeatMap {
    struct Cell {
        std::size_t row = 0;
        std::size_t column = 0;
        /// From 0 to 1.
        double shade = 0;
        QString text;
        QString tip;
    };

    QString title;
    QString rowAxis;
    QString columnAxis;
    /// Of the rows, from the bottom up, and of the columns alike.
    QStringList labels;
    std::vector<Cell> cells;
};

/// The height that it asks for grows with the rows.
Chart* makeChart(IntervalPlot plot);
/// `clicked`, if given, gets the row and column of a cell, which is then outlined.
Chart* makeChart(HeatMap map, const std::function<void(std::size_t, std::size_t)>& clicked = {});

/// Labels an axis with users' names, cut to a length, and with no more than fit.
void labelAxis(Chart& chart, Qt::Orientation orientation, const QStringList& labels, int most);
/// Moves the legend to rows of `columns` entries above the plot, where it covers nothing.
void putLegendAbove(Chart& chart, int columns);

} // namespace traitmark
