// Times the real window on a project that store_bench has made:  large_project_bench PROJECT

#include "tests/ui/support/timing.h"

#include <QApplication>
#include <QComboBox>
#include <QScrollBar>
#include <QTableView>

using namespace traitmark::testing;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Driver driver;
    timed(driver, "open", [&] { driver.session().open(QApplication::arguments().value(1)); });
    auto* table = driver.find<QTableView>("essayTable");
    QScrollBar* bar = table->verticalScrollBar();
    timed(driver, "scroll to the middle", [&] { bar->setValue(bar->maximum() / 2); });
    timed(driver, "scroll to the end", [&] { bar->setValue(bar->maximum()); });
    timed(driver, "sort by a trait", [&] { table->sortByColumn(1, Qt::DescendingOrder); });
    timed(driver, "sort by name", [&] { table->sortByColumn(0, Qt::AscendingOrder); });
    timed(driver, "search", [&] { driver.fill("search", "student 1"); });
    timed(driver, "clear the search", [&] { driver.fill("search", ""); });
    auto* kind = driver.find<QComboBox>("kind");
    for (int index = kind->count() - 1; index >= 0; --index)
        timed(driver, qPrintable(kind->itemText(index)), [&] { kind->setCurrentIndex(index); });
}
