// Takes the manual's screenshots, for docs/images/make.sh.
#include "core/formats/table.h"
#include "tests/support/support.h"
#include "tests/ui/support/fixtures.h"

#include <QApplication>
#include <QComboBox>
#include <QTabBar>
#include <algorithm>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

/// Types the sample's own marks for the essay on the Mark page, for this many of its traits.
void markShown(Driver& driver, qsizetype traits)
{
    const Table marks = readTable(sourcePath("resources/sample-class/marks.csv"));
    const auto row = std::ranges::find(marks.rows, driver.text("essayTitle"),
                                       [](const Row& each) { return each.cells[0]; });
    driver.type(row->cells.mid(1, traits).join(QString()));
}

void closeBanners(Driver& driver)
{
    while (driver.shows("bannerClose"))
        driver.click("bannerClose");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    Driver driver("starter");
    // The Driver's own cache is empty, and would have the backbone downloaded every time.
    qunsetenv("XDG_CACHE_HOME");
    driver.setPatience(std::chrono::hours(1));
    driver.click("trySample");

    driver.showPage(PageId::Mark);
    for (int essay = 0; essay < 10; ++essay) {
        if (essay == 4) {
            markShown(driver, 2);
            driver.screenshot("mark");
            driver.press(Qt::Key_Up);
            driver.press(Qt::Key_Up);
        }
        markShown(driver, -1);
    }
    closeBanners(driver);
    driver.showPage(PageId::Essays);
    driver.screenshot("essays");

    driver.showPage(PageId::HandBack);
    driver.click("editPoints");
    driver.click("accept");
    driver.screenshot("handback");
    driver.showPage(PageId::Agreement);
    driver.find("agreement")->findChild<QTabBar*>()->setCurrentIndex(1);
    driver.settle();
    driver.screenshot("agreement");
    driver.showPage(PageId::Map);
    for (QComboBox* choice : driver.find("map")->findChildren<QComboBox*>()) {
        if (const int all = choice->findText("All traits"); all >= 0) {
            choice->setCurrentIndex(all);
            Q_EMIT choice->activated(all);
        }
    }
    driver.settle();
    driver.screenshot("map");

    driver.showPage(PageId::Rounds);
    driver.trigger("planRound");
    driver.fill("raterNames", "Rater 1, Rater 2");
    driver.click("accept");
    driver.click("rate");
    driver.screenshot("rating");
}
