#include "core/formats/rubric_reader.h"
#include "core/store/essays.h"
#include "core/store/project_thread.h"
#include "tests/support/support.h"
#include "tests/ui/support/fixtures.h"
#include "tests/ui/support/reach.h"
#include "ui/shared/theme.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QTableView>
#include <QTest>
#include <QTextEdit>

using namespace traitmark;
using namespace traitmark::testing;

class FirstScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSampleClassIsScoredAndRemembered()
    {
        Driver driver;
        driver.screenshot("start");
        driver.click("trySample");
        const auto rows = driver.session().essays();
        QCOMPARE_GE(rows.size(), 12U);
        QCOMPARE(rows[0].scores.model, "lite");
        QVERIFY(driver.find<Banner>("nextStep")->text().contains("provisional"));
        QVERIFY(driver.shows("provisional"));
        QCOMPARE(driver.text("essayName"), rows[0].id);
        QVERIFY(driver.find<QTextEdit>("essayText")->toPlainText().size() > 100);
        driver.screenshot("essays");

        driver.trigger("closeProject");
        auto* recent = driver.find<QListWidget>("recent");
        QCOMPARE(recent->item(0)->text(), "Sample class");
        driver.screenshot("recent");
        recent->setFocus();
        recent->setCurrentRow(0);
        driver.press(Qt::Key_Return);
        QVERIFY(driver.session().essays() == rows);
    }

    void aTableOfSeveralPromptsMakesAnAssignmentOfEach()
    {
        Driver driver;
        const QString table = writeFile(driver.path("exam.csv"),
                                        "prompt,text\nRivers,The river is wide.\n"
                                        "Hills,The hill is high.\nHills,We walked up a hill.\n");
        driver.drop({table});
        QVERIFY(driver.find<QAbstractButton>("divide")->text().contains("2 prompts"));
        QVERIFY(!driver.shows("prompt"));
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.session().assignments().size(), 2U);
        QCOMPARE(driver.session().assignment().prompt, "Hills");
        QCOMPARE(driver.session().essays().size(), 2U);
        QCOMPARE(driver.session().essays().front().scores.model, "lite");

        driver.trigger("closeProject");
        driver.drop({table});
        driver.click("divide");
        driver.click("accept");
        QCOMPARE(driver.session().essays().size(), 3U);
    }

    void aDroppedFolderIsScoredAndBadFilesAreNamed()
    {
        Driver driver;
        const QString folder = copySample(driver, "Week 3", 5);
        writeFile(folder + "/empty.txt", "");
        writeFile(folder + "/<b>old.pages", "not an essay");
        driver.drop({folder});
        driver.fill("prompt", "Should school start later?");
        driver.screenshot("add");
        driver.click("accept");

        QCOMPARE(driver.session().store()->path(), driver.path("projects/Week 3.traitmark"));
        QCOMPARE(driver.session().assignment().prompt, "Should school start later?");
        QCOMPARE(driver.find<QTableView>("essayTable")->model()->rowCount(), 5);
        QCOMPARE(driver.banner(), "Added 5 essays. 2 could not be used.");
        driver.screenshot("unusable");
        driver.click("bannerAction");
        const QString problems = driver.find<QTextEdit>("problems")->toPlainText();
        QVERIFY(!problems.contains(folder));
        QCOMPARE(unreachable(driver.top()), QStringList());
        QVERIFY2(problems.contains("empty.txt\n") && problems.contains("<b>old.pages\n"),
                 qPrintable(problems));
        driver.click("accept");

        driver.click("export");
        driver.chooseFile(driver.path("scores"));
        const QByteArray csv = readFile(driver.path("scores.csv"));
        QCOMPARE(csv.count("essay-0"), 5);
    }

    void withNoNetworkLiteDoesTheJobAndSaysSo()
    {
        Driver driver{QString()};
        qputenv("HF_HUB_OFFLINE", "1");
        qputenv("HF_HUB_CACHE", driver.path("hub").toLocal8Bit());
        scoreFolder(driver, copySample(driver, "class", 2));
        QVERIFY2(driver.banner().contains("lite"), qPrintable(driver.banner()));
        QVERIFY(driver.text("subtitle").endsWith("scorer: lite"));
        driver.screenshot("offline");
    }

    void theTableSortsAndFiltersAndKeepsTheChosenEssay()
    {
        Driver driver;
        driver.openSample();
        auto* table = driver.find<QTableView>("essayTable");
        const QAbstractItemModelTester tester(table->model());
        table->selectRow(3);
        const QString chosen = driver.text("essayName");

        table->sortByColumn(table->model()->columnCount() - 1, Qt::DescendingOrder);
        driver.settle();
        const QStringList words = columnOf(*table->model(), table->model()->columnCount() - 1);
        QVERIFY(std::ranges::is_sorted(words, std::greater(), [](auto& n) { return n.toInt(); }));
        QCOMPARE(table->currentIndex().siblingAtColumn(0).data(), chosen);

        driver.fill("search", "ESSAY-07");
        QCOMPARE(columnOf(*table->model(), 0), {"essay-07.txt"});
        QCOMPARE(driver.text("essayName"), "essay-07.txt");
        driver.fill("search", "nobody");
        QVERIFY(driver.text("legend").startsWith("No essay matches"));

        driver.session().showEssay(rowOf(driver, "essay-02.txt").key);
        driver.settle();
        QCOMPARE(driver.text("essayName"), "essay-02.txt");
        QCOMPARE(table->currentIndex().siblingAtColumn(0).data(), "essay-02.txt");
    }

    void essaysThatWereOnlyImportedWaitToBeScored()
    {
        Driver driver;
        driver.openNew([](ProjectThread& store) {
            return store.call([](Project& project) {
                const qint64 key =
                    addAssignment(project, {.title = "T", .rubric = defaultRubric()});
                const Essay french{.id = "1",
                                   .text = QString("Nous pensons que les élèves doivent "
                                                   "commencer plus tard, parce que le sommeil est "
                                                   "très important pour eux. ")
                                               .repeated(6)};
                addEssays(project, key, {&french, 1});
                return key;
            });
        });
        QCOMPARE(driver.find<Banner>("nextStep")->text(), "1 essay has not been scored yet.");
        driver.click("bannerAction");
        QCOMPARE(columnOf(*driver.find<QTableView>("essayTable")->model(), 1), {"–"});
        QVERIFY(!driver.find<Banner>("cautions")->text().isEmpty());
    }

    void everyEmptyPageOffersTheNextStep()
    {
        Driver driver;
        driver.trigger("newAssignment");
        driver.click("accept");
        for (const PageId page : {PageId::Essays, PageId::Mark, PageId::Review}) {
            driver.showPage(page);
            driver.screenshot("empty");
            driver.click("emptyAction");
            QVERIFY(!driver.find("accept")->isEnabled());
            driver.click("reject");
        }
    }

    void theTeachersPagesFitAndAreNamedInPlainWords()
    {
        Driver driver;
        driver.openSample();
        driver.trigger("darkColours");
        QCOMPARE_LT(colours().window.lightness(), 64);
        const QRegularExpression jargon("embedding|encoder|backbone|train|neural|QWK|held.out");
        for (const PageId page : {PageId::Essays, PageId::Rubric, PageId::Mark, PageId::Review}) {
            driver.showPage(page);
            driver.screenshot(QString("dark-%1").arg(int(page)));
            QCOMPARE(driver.window().size(), QSize(1366, 740));
            for (QWidget* widget : driver.window().findChildren<QWidget*>()) {
                if (!widget->isVisible())
                    continue;
                const QString name =
                    QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                QVERIFY2(!name.contains(jargon), qPrintable(name));
            }
        }
        const int usual = driver.find("essayText")->fontMetrics().height();
        for (int step = 0; step < 3; ++step)
            driver.trigger("largerText");
        QCOMPARE_GT(driver.find("essayText")->fontMetrics().height(), usual);
        driver.showPage(PageId::Essays);
        driver.screenshot("large");
    }

    void theProgramSaysWhyItOpensNoWindow()
    {
        const Outcome mistyped = runTraitmark({"scroe", "essays"});
        QCOMPARE(mistyped.exitCode, 2);
        QVERIFY(mistyped.messages.contains("\"scroe\" is neither a command nor a file"));
#ifdef Q_OS_LINUX
        const Outcome headless = runTraitmark({}, {"DISPLAY=", "QT_QPA_PLATFORM=xcb"});
        QCOMPARE(headless.exitCode, 2);
        QVERIFY(headless.messages.contains("no display"));
#endif
    }
};

QTEST_MAIN(FirstScoresTest)
#include "first_scores_test.moc"
