// Times the Models page on a project of made-up rated essays, with `lite`:  models_bench [ESSAYS]
#include "core/store/project_thread.h"
#include "tests/training/rated_project.h"
#include "tests/ui/support/timing.h"

#include <QApplication>
#include <QComboBox>

using namespace traitmark;
using namespace traitmark::testing;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const int essays = QApplication::arguments().value(1, "13000").toInt();
    Driver driver;
    qputenv("XDG_DATA_HOME", driver.path("data").toLocal8Bit());
    driver.setPatience(std::chrono::minutes(10));
    driver.openNew([&](ProjectThread& store) {
        return store.call([&](Project& p) { return addRatedPrompts(p, 2, essays / 2); });
    });
    timed(driver, "show Models", [&] { driver.showPage(PageId::Models); });
    timed(driver, "open Train a model", [&] { driver.click("trainModel"); });
    auto* recipe = driver.find<QComboBox>("recipe");
    recipe->setCurrentText("lite");
    Q_EMIT recipe->activated(recipe->currentIndex());
    driver.settle();
    if (driver.find("accept")->isEnabled()) {
        timed(driver, "estimate the time", [&] { driver.click("accept"); });
        timed(driver, "train, with live curves", [&] { driver.click("accept"); });
    }
}
