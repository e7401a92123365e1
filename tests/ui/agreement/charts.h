#pragma once

#include "tests/ui/support/driver.h"
#include "ui/charts/chart.h"

#include <QTest>

namespace traitmark::testing {

/// The pixel of a place on a chart's axes.
inline QPoint pixelOf(QCustomPlot* chart, QPointF place)
{
    chart->replot();
    return QPointF(chart->xAxis->coordToPixel(place.x()), chart->yAxis->coordToPixel(place.y()))
        .toPoint();
}

inline QString tipAt(QCustomPlot* chart, QPointF place)
{
    const QPoint pixel = pixelOf(chart, place);
    QHelpEvent event(QEvent::ToolTip, pixel, chart->mapToGlobal(pixel));
    QApplication::sendEvent(chart, &event);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

inline QString cellText(const QTableView* table, int row, int column)
{
    return table->model()->index(row, column).data().toString();
}

inline void clickRow(QTableView* table, int row)
{
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(row, 0)).center());
}

/// Picks an item of a list as the user would.
inline void choose(Driver& driver, const QString& name, const QString& item)
{
    auto* list = driver.find<QComboBox>(name);
    if (list->findText(item) < 0)
        throw std::runtime_error("There is no item " + item.toStdString());
    list->setCurrentText(item);
    Q_EMIT list->activated(list->currentIndex());
    driver.settle();
}

} // namespace traitmark::testing
