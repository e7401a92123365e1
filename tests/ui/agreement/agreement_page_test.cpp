#include "core/formats/document.h"
#include "core/formats/table.h"
#include "core/store/project_thread.h"
#include "core/workflow/importing.h"
#include "tests/analysis/simulated_class.h"
#include "tests/support/support.h"
#include "tests/ui/agreement/charts.h"
#include "tests/ui/support/reach.h"
#include "ui/shared/theme.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

/// Two assignments, of which the second is open.
void openRated(Driver& driver)
{
    driver.openNew([](ProjectThread& store) {
        return store.call([](Project& project) {
            Random random(1);
            SimulatedClass{"<b>Uniforms</b>", 60}.addTo(project, random);
            return SimulatedClass().addTo(project, random);
        });
    });
    driver.showPage(PageId::Agreement);
    driver.settle();
}

void showTab(Driver& driver, const QString& title)
{
    auto* tabs = driver.find<QTabWidget>("study");
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->tabText(tab) == title)
            QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {},
                              tabs->tabBar()->tabRect(tab).center());
    }
    driver.settle();
    driver.screenshot("agreement-" + title.toLower());
}

} // namespace

class AgreementPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesAVerdictForEachTrait()
    {
        Driver driver;
        openRated(driver);
        driver.screenshot("agreement");
        QCOMPARE(driver.text("subtitle"), "Essays with both scores: 150 of 150");
        QStringList verdicts;
        for (const QLabel* label : driver.window().findChildren<QLabel*>("verdict"))
            verdicts << label->text();
        QCOMPARE(verdicts, (QStringList{"Meets the rule", "Falls short"}));
        const QString tip = tipAt(driver.find<QCustomPlot>("traitQwk"), {0.5, 0});
        for (const char* part :
             {"Ideas", "Model: lite: 0.8", "two raters", "Word count", "n = 150"})
            QVERIFY2(tip.contains(part), qPrintable(tip));
    }

    void aClickLeadsFromTheHeatMapToAnEssay()
    {
        Driver driver;
        openRated(driver);
        choose(driver, "reference", "First rating");
        showTab(driver, "Scores");
        QCOMPARE(driver.find<QTableView>("comparedEssays")->model()->rowCount(), 150);
        auto* chart = driver.find<QCustomPlot>("confusion");
        const QPointF cell(5, 4); // The model gave 3.5, and the rater 3.
        QTest::mouseClick(chart, Qt::LeftButton, {}, pixelOf(chart, cell));
        driver.settle();
        driver.screenshot("agreement-cell");

        auto* list = driver.find<QTableView>("comparedEssays");
        const QAbstractItemModelTester tester(list->model());
        const int count = list->model()->rowCount();
        QVERIFY(tipAt(chart, cell).endsWith(QString("Essays: %1").arg(count)));
        for (int row = 0; row < count; ++row)
            QCOMPARE(cellText(list, row, 1) + ' ' + cellText(list, row, 2), "3 3.5");
        const QString id = cellText(list, 1, 0);
        const QSignalSpy wanted(&driver.session(), &Session::pageWanted);
        clickRow(list, 1);
        QCOMPARE(driver.session().find(wanted.last()[1].toLongLong())->id, id);
        QTRY_VERIFY(driver.find<QTextEdit>("essayText")
                        ->toPlainText()
                        .endsWith(QString("number %1.").arg(id.section('.', 0, 0))));
    }

    void theArrowsChooseASquare()
    {
        Driver driver;
        openRated(driver);
        choose(driver, "reference", "First rating");
        showTab(driver, "Scores");
        QCOMPARE(unreachable(&driver.window()), QStringList());
        driver.find("confusion")->setFocus();
        const auto referenceAfter = [&](Qt::Key key) {
            driver.press(key);
            return cellText(driver.find<QTableView>("comparedEssays"), 0, 1).toDouble();
        };
        const double lowest = referenceAfter(Qt::Key_Up);
        QVERIFY(referenceAfter(Qt::Key_Up) > lowest);
    }

    void aChartIsSavedInLightColours()
    {
        Driver driver;
        openRated(driver);
        applyTheme(Qt::ColorScheme::Dark);
        for (const char* name : {"qwk.png", "qwk.pdf"}) {
            driver.click("saveChart");
            driver.chooseFile(driver.path(name));
        }
        const QImage image(driver.path("qwk.png"));
        QCOMPARE(image.width(), 2 * driver.find("traitQwk")->width());
        for (const QPoint corner : {QPoint(0, 0), image.rect().bottomRight()})
            QCOMPARE(image.pixelColor(corner), lightColours().surface);
        const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
        QVERIFY(std::count(first, first + image.sizeInBytes() / 4, seriesColour(0).rgb()) > 100);
        QVERIFY(readFile(driver.path("qwk.pdf")).startsWith("%PDF"));
    }

    void someAssignmentsAreChosen()
    {
        Driver driver;
        openRated(driver);
        choose(driver, "scope", "Some assignments…");
        driver.find<QListWidget>("assignmentList")
            ->setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
        driver.click("accept");
        QCOMPARE(driver.text("subtitle"), "Essays with both scores: 60 of 60");
    }

    void anEssayOfAnotherAssignmentOpensOverThePage()
    {
        Driver driver;
        openRated(driver);
        choose(driver, "scope", "All assignments");
        showTab(driver, "Prompts");
        QCOMPARE(cellText(driver.find<QTableView>("prompts"), 0, 0), "<b>Uniforms</b>");
        showTab(driver, "Scores");
        auto* list = driver.find<QTableView>("comparedEssays");
        int row = 0;
        while (cellText(list, row, 4) == "Gardens")
            ++row;
        const QString id = cellText(list, row, 0);
        const QSignalSpy wanted(&driver.session(), &Session::pageWanted);
        list->setCurrentIndex(list->model()->index(row, 0));
        QTest::keyClick(list, Qt::Key_Return);
        driver.settle();
        driver.screenshot("agreement-other-essay");
        QVERIFY(driver.find<QTextEdit>("essayText")
                    ->toPlainText()
                    .endsWith(QString("number %1.").arg(id.section('.', 0, 0))));
        QCOMPARE(driver.session().assignment().title, "Gardens");
        driver.click("openAssignment");
        QCOMPARE(driver.session().assignment().title, "<b>Uniforms</b>");
        QCOMPARE(driver.session().find(wanted.last()[1].toLongLong())->id, id);
    }

    void comparesRatersAndGroups()
    {
        Driver driver;
        openRated(driver);
        showTab(driver, "Statistics");
        QCOMPARE(driver.find<QTableView>("statistics")->model()->columnCount(), 4);
        showTab(driver, "Raters");
        QVERIFY(driver.text("alpha").contains("n = 150"));
        QCOMPARE(driver.find<QTableView>("raters")->model()->rowCount(), 4);
        QVERIFY(driver.shows("drift"));

        choose(driver, "other", "Second rating");
        showTab(driver, "Overview");
        QCOMPARE(driver.text("verdict"), "No verdict yet");
        QVERIFY(driver.find<Banner>("notes")->text().contains("part of the final score"));

        QByteArray roster = "Student ID,First language\n";
        for (int student = 1; student <= 150; ++student)
            roster += QByteArray::number(student) + (student < 6   ? ",Thai\n"
                                                     : student % 3 ? ",English\n"
                                                                   : ",Spanish\n");
        driver.click("addRoster");
        driver.chooseFile(writeFile(driver.path("roster.csv"), roster));
        showTab(driver, "Fairness");
        const auto* groups = driver.find<QTableView>("groups");
        QCOMPARE(cellText(groups, 2, 0), "Thai");
        QCOMPARE(cellText(groups, 2, 2), "held back");
    }

    void savesTheReportAndItsTables()
    {
        Driver driver;
        openRated(driver);
        choose(driver, "scope", "All assignments");
        choose(driver, "groupBy", "grade");
        driver.click("saveReport");
        driver.chooseFile(driver.path("report.pdf"));
        QVERIFY2(driver.banner().startsWith("Saved report.pdf"), qPrintable(driver.banner()));
        const QString text = readDocument(driver.path("report.pdf"));
        for (const char* part : {"Falls short", "<b>Uniforms</b>", "Fairness by grade", "Rater 4"})
            QVERIFY2(text.contains(part), part);
        QCOMPARE(readTable(driver.path("report tables/essays.csv")).rows.size(), 420U);
    }

    void unscoredAssignmentsAreScoredFromHere()
    {
        Driver driver;
        driver.openNew([](ProjectThread& store) {
            addSampleClass(store);
            return store.call([](Project& project) {
                const Essay copy = loadEssay(project, essayKeys(project, 1).front());
                addEssays(project, addAssignment(project, schoolGardens()), {&copy, 1});
                return 1;
            });
        });
        driver.showPage(PageId::Agreement);
        driver.click("emptyAction");
        QCOMPARE(driver.text("subtitle"), "Essays with both scores: 16 of 16");
        choose(driver, "scope", "All assignments");
        QCOMPARE(driver.find<Banner>("unscored")->text(),
                 "1 assignment has not been scored by “lite”.");
        driver.click("bannerAction");
        QVERIFY(!driver.shows("unscored"));
    }

    void theSampleIsShownAsModelLabelled()
    {
        Driver driver;
        driver.openSample();
        driver.showPage(PageId::Agreement);
        driver.settle();
        driver.screenshot("agreement-sample");
        QVERIFY(driver.find<QComboBox>("reference")
                    ->currentText()
                    .contains("model-labelled", Qt::CaseInsensitive));
        QVERIFY(driver.find<Banner>("notes")->text().contains("a model gave them, not a person"));
        QCOMPARE(driver.text("verdict"), "No verdict yet");
    }
};

QTEST_MAIN(AgreementPageTest)
#include "agreement_page_test.moc"
