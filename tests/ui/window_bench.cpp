// Takes the real window through a teacher's work on a class of ASAP's essays, timing each step:
//     window_bench CORPORA ESSAYS [MODEL] [no-pdfs]
#include "core/store/project_thread.h"
#include "tests/ui/bench_class.h"
#include "tests/ui/support/timing.h"
#include "ui/shell/pages.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <cstdio>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

void timeClick(Driver& driver, const char* name, const char* button)
{
    timed(driver, name, [&] { driver.click(button); });
}

void timeSaving(Driver& driver, const char* name, const char* button, const QString& file)
{
    timed(driver, name, [&] {
        driver.click(button);
        driver.chooseFile(driver.path(file));
    });
}

void timePage(Driver& driver, const char* name, PageId page)
{
    timed(driver, name, [&] { driver.showPage(page); });
}

void timeAdding(Driver& driver, const BenchClass& files)
{
    timed(driver, "drop a zip", [&] { driver.drop({files.zip}); });
    timeClick(driver, "add its essays and score them", "accept");
    timed(driver, "drop it again, and find nothing new", [&] {
        driver.drop({files.zip});
        driver.click("accept");
    });
}

void timeTable(Driver& driver)
{
    auto* table = driver.find<QTableView>("essayTable");
    const int middle = table->model()->rowCount() / 2;
    timed(driver, "scroll", [&] { table->verticalScrollBar()->setValue(middle); });
    timed(driver, "choose an essay", [&] { table->selectRow(middle + 1); });
    timed(driver, "sort by a trait", [&] { table->sortByColumn(1, Qt::DescendingOrder); });
    timed(driver, "sort by name", [&] { table->sortByColumn(0, Qt::AscendingOrder); });
    timed(driver, "search", [&] { driver.fill("search", "student 1"); });
    timed(driver, "clear the search", [&] { driver.fill("search", ""); });
    timed(driver, "filter", [&] { driver.find<QComboBox>("kind")->setCurrentIndex(4); });
    driver.find<QComboBox>("kind")->setCurrentIndex(0);
    timed(driver, "why this score",
          [&] { driver.find<QTabWidget>("essayTabs")->setCurrentIndex(1); });
    timed(driver, "why the next one", [&] { table->selectRow(2); });
    timeSaving(driver, "export the scores", "export", "scores.xlsx");
    timed(driver, "rename the class", [&] {
        driver.trigger("renameClass");
        driver.fill("name", "Period 1");
        driver.click("accept");
    });
}

void timeMarking(Driver& driver, const BenchClass& files)
{
    timed(driver, "import ten marks, and score again", [&] {
        driver.trigger("importMarks");
        driver.chooseFile(files.marks);
    });
    timePage(driver, "show Mark", PageId::Mark);
    timed(driver, "give a mark, and score again", [&] { driver.type("3"); });
    timed(driver, "finish the essay, and open the next", [&] { driver.type("333333"); });
    timePage(driver, "show Rubric", PageId::Rubric);
    timeClick(driver, "change the rubric, and score again", "moveDown");
    timePage(driver, "show Review", PageId::Review);
    timeClick(driver, "take an essay off the list", "dismiss");
}

void timeHandingBack(Driver& driver, const BenchClass& files, bool pdfs)
{
    timePage(driver, "show Hand back", PageId::HandBack);
    timed(driver, "confirm the points", [&] {
        driver.click("editPoints");
        driver.click("accept");
    });
    timed(driver, "accept all", [&] {
        driver.click("acceptAll");
        if (driver.shows("leaveOutReview"))
            driver.click("leaveOutReview");
        driver.click("accept");
    });
    timed(driver, "undo that", [&] { driver.trigger("undo"); });
    driver.trigger("redo");
    timed(driver, "match a gradebook", [&] {
        driver.click("fillGradebook");
        driver.chooseFile(files.worksheet);
    });
    timed(driver, "list the essays for one student", [&] {
        auto* matches = driver.find<QTableView>("matches");
        matches->edit(matches->model()->index(0, 1));
    });
    driver.find<QComboBox>("essayChoice")->hidePopup();
    timeSaving(driver, "save it filled in", "accept", "filled.csv");
    timeSaving(driver, "save the grades", "saveGrades", "grades.xlsx");
    timeSaving(driver, "class summary", "saveSummary", "summary.pdf");
    if (pdfs)
        timeSaving(driver, "students' PDFs", "saveReports", "");
    timed(driver, "across the term", [&] { driver.find<QTabWidget>("views")->setCurrentIndex(1); });
}

void timeUpkeep(Driver& driver)
{
    // Each page that has been shown is styled again.
    for (const PageEntry& page : pageEntries())
        driver.showPage(page.id);
    driver.showPage(PageId::Essays);
    timed(driver, "dark colours", [&] { driver.trigger("darkColours"); });
    timed(driver, "larger text", [&] { driver.trigger("largerText"); });
    timed(driver, "the manual", [&] { driver.trigger("manual"); });
    driver.window().findChild<QDialog*>()->close();
    const QString project = driver.session().store()->path();
    timed(driver, "close the project", [&] { driver.trigger("closeProject"); });
    timed(driver, "open it", [&] { driver.drop({project}); });
    timed(driver, "remove the assignment", [&] {
        driver.trigger("removeAssignment");
        driver.click("accept");
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const bool pdfs = !arguments.removeOne("no-pdfs");
    if (arguments.size() < 3) {
        std::fputs("Usage: window_bench CORPORA ESSAYS [MODEL] [no-pdfs]\n", stderr);
        return 2;
    }
    Driver driver(arguments.value(3, "lite"));
    const BenchClass files = makeBenchClass(arguments[1], arguments[2].toInt(), driver.path("in"));
    std::printf("%d essays\n", files.essays);
    timeAdding(driver, files);
    timeTable(driver);
    timeMarking(driver, files);
    timeHandingBack(driver, files, pdfs);
    timeUpkeep(driver);
}
