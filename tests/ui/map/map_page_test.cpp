#include "core/analysis/map_colouring.h"
#include "core/analysis/map_maker.h"
#include "core/store/project_thread.h"
#include "tests/analysis/simulated_class.h"
#include "tests/ui/agreement/charts.h"
#include "tests/ui/support/reach.h"
#include "ui/session/scoring.h"

#include <QSignalSpy>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

std::optional<EssayMap> kept(Driver& driver, const QString& trait)
{
    const MapPlan plan{
        {driver.session().assignment().key}, trait, driver.session().scoring().model()};
    return driver.session().store()->call(
        [&](Project& project) { return keptMap(project, plan, fingerprintOf(project, plan)); });
}

/// A class of 100 whose kept map has them in rows of ten: essay 35 is at (4, 3).
QCustomPlot* openGrid(Driver& driver, bool projected = false)
{
    driver.openNew([projected](ProjectThread& store) {
        return store.call([projected](Project& project) {
            Random random(1);
            const qint64 key = SimulatedClass{.essays = 100}.addTo(project, random);
            const MapPlan plan{{key}, "Ideas", "lite"};
            EssayMap map{fingerprintOf(project, plan), {"Ideas"}};
            for (int place = 0; const qint64 essay : essayKeys(project, key)) {
                const auto [row, column] = std::div(place++, 10);
                map.dots.push_back({essay, 0});
                map.points.push_back({static_cast<float>(column), static_cast<float>(row)});
            }
            if (projected)
                map.unprojected.assign(map.points.rbegin(), map.points.rend());
            keepMap(project, plan, map);
            return key;
        });
    });
    driver.showPage(PageId::Map);
    driver.settle();
    return driver.find<QCustomPlot>("map");
}

QStringList legendOf(Driver& driver)
{
    QStringList names;
    const auto* map = driver.find<QCustomPlot>("map");
    for (int i = 0; i < map->graphCount(); ++i)
        names << map->graph(i)->name();
    return names;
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

    void theKeyboardZoomsAndLists()
    {
        Driver driver;
        openGrid(driver)->setFocus();
        const auto listed = [&] {
            driver.press(Qt::Key_Return);
            return driver.find<QTableView>("regionEssays")->model()->rowCount();
        };
        QCOMPARE(listed(), 100);
        driver.type("+++");
        QVERIFY(listed() < 30);
        QCOMPARE(unreachable(&driver.window()), QStringList());
    }

    void theMapBeforeTheProjectionLiesBeside()
    {
        Driver driver;
        QCustomPlot* map = openGrid(driver, true);
        driver.screenshot("map-projection");
        QVERIFY(tipAt(map, {0, 0}).startsWith("1.txt"));
        QVERIFY(tipAt(map, {-0.9, 9}).startsWith("1.txt"));
        driver.click("unprojected");
        QVERIFY(map->xAxis->range().center() > 4);
    }

    void eachTraitHasItsOwnPartOfTheEmbedding()
    {
        // Two traits and their blend. The second essay got no score, and the third none for style.
        ClassReadings read{
            .model = {.traits = {{"grammar"}, {"style"}, {.name = "overall", .parts = {0, 1}}}},
            .essays = {7, 8, 9},
            .readings = {{{{0, 0}, {1, 2, 3, 4}, {5, 6, 7, 8}}},
                         {},
                         {{{0, NAN}, {2, 3, 4, 5}, {9, 9, 9, 9}}}},
            .ownCount = 3};
        read.model.traits[0].prototypes = {{0, {1, 2, 0, 0}}};
        const Rubric rubric{
            {}, {{.name = "Voice", .tie = "style"}, {.name = "Usage", .tie = "grammar"}}};
        const std::vector<TraitEmbeddings> all = embeddingsOf(read, rubric);
        QCOMPARE(all.at(0).values, (std::vector<float>{3, 4}));
        QCOMPARE(all.at(0).unprojected, (std::vector<float>{7, 8}));
        QCOMPARE(all.at(1).values, (std::vector<float>{1, 2, 2, 3}));

        const EssayMap map = layOut(std::array{&all[0], &all[1]}, read.model);
        QVERIFY((map.dots == std::vector<EssayMap::Dot>{{7, 0}, {7, 1}, {9, 1}}));
        QCOMPARE(map.unprojected.size(), 3U);
        QCOMPARE(map.prototypes.size(), 1U);
    }

    void scoresOnDifferentScalesShareTheColours()
    {
        const Evidence evidence{
            .essays = {{1}, {2}},
            .traits = {{.name = "Content", .scale = *Scale::even(0, 3, 1), .standing = {3, {}}},
                       {.name = "content", .scale = *Scale::even(1, 6, 1), .standing = {{}, 3}}}};
        const EssayMap map{.traits = {"Content"}, .dots = {{1, 0}, {2, 0}, {3, 0}}};
        const MapColouring colouring = colourMap(map, evidence, ColourBy::Score);
        QStringList names;
        for (const std::size_t index : colouring.classOf)
            names << colouring.nameOf(index);
        QCOMPARE(names, (QStringList{"Highest fifth", "Middle fifth", "No score"}));
    }

    void allAssignmentsShareOneMap()
    {
        Driver driver;
        driver.openSample();
        driver.session().openAssignment([](ProjectThread& store) {
            return store.call([](Project& project) {
                const qint64 sample = listAssignments(project).front().key;
                Essay copy = loadEssay(project, essayKeys(project, sample).front());
                Assignment other = schoolGardens();
                other.rubric = loadAssignment(project, sample).rubric;
                addEssays(project, addAssignment(project, other), {&copy, 1});
                return sample;
            });
        });
        driver.settle();
        driver.showPage(PageId::Map);
        choose(driver, "scope", "All assignments");
        choose(driver, "colourBy", "Prompt");
        driver.screenshot("map-prompts");
        QTRY_VERIFY(driver.text("subtitle").startsWith("17 essays"));
        QVERIFY(legendOf(driver).contains("Gardens"));
    }

    void theMapIsKeptUntilTheEssaysChange()
    {
        Driver driver;
        driver.openSample();
        driver.showPage(PageId::Map);
        driver.find<QCustomPlot>("map");
        driver.settle();
        driver.screenshot("map");
        const Rubric rubric = driver.session().assignment().rubric;
        const QString trait = rubric.traits.front().name;
        const EssayMap first = kept(driver, trait).value();
        QCOMPARE(first.dots.size(), 16U);
        QVERIFY(driver.shows("prototypes") && !driver.shows("unprojected"));
        driver.click("makeAgain");
        QVERIFY(kept(driver, trait) == first);

        choose(driver, "trait", "All traits");
        driver.screenshot("map-traits");
        QCOMPARE(kept(driver, {}).value().dots.size(), 16 * rubric.traits.size());
        QCOMPARE(legendOf(driver).size(), std::ssize(rubric.traits));
        QVERIFY(kept(driver, trait) == first);

        driver.session().store()->call([key = driver.session().assignment().key](Project& project) {
            addEssays(project, key, numberedEssays(1));
        });
        QVERIFY(!kept(driver, trait));
    }
};

QTEST_MAIN(MapPageTest)
#include "map_page_test.moc"
