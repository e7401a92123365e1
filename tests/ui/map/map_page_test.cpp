#include "core/analysis/essay_map.h"
#include "core/store/project_thread.h"
#include "tests/analysis/simulated_class.h"
#include "tests/ui/agreement/charts.h"

#include <QSignalSpy>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

std::optional<EssayMap> kept(Driver& driver)
{
    return driver.session().store()->call(
        [key = driver.session().assignment().key](Project& project) {
            return keptMap(project, {&key, 1}, "lite");
        });
}

/// A class of 100 whose kept map has them in rows of ten: essay 35 is at (4, 3).
QCustomPlot* openGrid(Driver& driver)
{
    driver.openNew([](ProjectThread& store) {
        return store.call([](Project& project) {
            Random random(1);
            const qint64 key = SimulatedClass{.essays = 100}.addTo(project, random);
            EssayMap map{"lite", 100, essayKeys(project, key)};
            for (int row = 0; row < 10; ++row) {
                for (int column = 0; column < 10; ++column)
                    map.points.push_back({static_cast<float>(column), static_cast<float>(row)});
            }
            keepMap(project, {&key, 1}, map);
            return key;
        });
    });
    driver.showPage(PageId::Map);
    driver.settle();
    return driver.find<QCustomPlot>("map");
}

} // namespace

class MapPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDotNamesItsEssayAndOpensIt()
    {
        Driver driver;
        QCustomPlot* map = openGrid(driver);
        QVERIFY(tipAt(map, {4, 3}).startsWith("35.txt\nIdeas: "));
        const QSignalSpy wanted(&driver.session(), &Session::pageWanted);
        QTest::mouseClick(map, Qt::LeftButton, {}, pixelOf(map, {4.5, 3.5}));
        QVERIFY(wanted.isEmpty());
        QTest::mouseClick(map, Qt::LeftButton, {}, pixelOf(map, {4, 3}));
        QCOMPARE(driver.session().find(wanted.last()[1].toLongLong())->id, "35.txt");
    }

    void aRegionListsItsEssays()
    {
        Driver driver;
        QCustomPlot* map = openGrid(driver);
        QTest::mousePress(map, Qt::LeftButton, {}, pixelOf(map, {1.5, 0.5}));
        QTest::mouseMove(map, pixelOf(map, {4.5, 2.5}));
        QTest::mouseRelease(map, Qt::LeftButton, {}, pixelOf(map, {4.5, 2.5}));
        choose(driver, "colourBy", "Disagreement");
        driver.screenshot("map-region");
        auto* list = driver.find<QTableView>("regionEssays");
        QCOMPARE(list->model()->rowCount(), 6);
        QVERIFY(cellText(list, 0, 1).contains("level"));
        const QSignalSpy wanted(&driver.session(), &Session::pageWanted);
        clickRow(list, 0);
        QCOMPARE(driver.session().find(wanted.last()[1].toLongLong())->id, "13.txt");
    }

    void allAssignmentsShareOneMap()
    {
        Driver driver;
        driver.openSample();
        driver.session().openAssignment([](ProjectThread& store) {
            return store.call([](Project& project) {
                const qint64 sample = listAssignments(project).front().key;
                Essay copy = loadEssay(project, essayKeys(project, sample).front());
                addEssays(project, addAssignment(project, schoolGardens()), {&copy, 1});
                return sample;
            });
        });
        driver.settle();
        driver.showPage(PageId::Map);
        choose(driver, "scope", "All assignments");
        choose(driver, "colourBy", "Prompt");
        driver.screenshot("map-prompts");
        QTRY_VERIFY(driver.text("subtitle").startsWith("17 of 17 essays"));
        QCOMPARE(kept(driver).value().essays.size(), 16U);
    }

    void theMapIsKeptUntilTheEssaysChange()
    {
        Driver driver;
        driver.openSample();
        driver.showPage(PageId::Map);
        driver.find<QCustomPlot>("map");
        driver.settle();
        driver.screenshot("map");
        const EssayMap first = kept(driver).value();
        QCOMPARE(first.essays.size(), 16U);
        QVERIFY(!first.prototypes.empty());
        QVERIFY(driver.find("prototypes")->isEnabled());
        driver.click("makeAgain");
        QVERIFY(kept(driver) == first);

        driver.session().store()->call([key = driver.session().assignment().key](Project& project) {
            addEssays(project, key, numberedEssays(1));
        });
        QVERIFY(!kept(driver));
    }
};

QTEST_MAIN(MapPageTest)
#include "map_page_test.moc"
