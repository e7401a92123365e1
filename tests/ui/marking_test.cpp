#include "core/store/project_thread.h"
#include "core/store/ratings.h"
#include "core/workflow/review_queue.h"
#include "tests/support/support.h"
#include "tests/ui/support/fixtures.h"
#include "ui/marking/marking_widget.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QListView>
#include <QTabWidget>
#include <QTest>
#include <QTextEdit>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

/// Marks essays from the keyboard, a level below the model's on every trait.
void markStrictly(Driver& driver, int count)
{
    std::map<QString, EssayRow> before;
    for (const EssayRow& row : driver.session().essays())
        before[row.id] = row;
    const Rubric rubric = driver.session().assignment().rubric;
    for (int essay = 0; essay < count; ++essay) {
        const EssayRow& row = before.at(driver.text("essayTitle"));
        QString keys;
        for (const Trait& trait : rubric.traits)
            keys += QString::number(trait.scale.nearest(row.standing(trait.name)->level - 1));
        driver.type(keys);
    }
}

bool showsAModelScore(Driver& driver)
{
    return std::ranges::any_of(driver.window().findChildren<QLabel*>(), [](const QLabel* label) {
        return label->isVisible() && label->objectName().startsWith("note ") &&
               label->text().contains("Traitmark gave");
    });
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysGiveLevels_data()
    {
        QTest::addColumn<double>("max");
        QTest::addColumn<double>("step");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<Marks>("marks");
        QTest::newRow("a key each") << 4.0 << 1.0 << "34" << Marks{{"a", 3}, {"b", 4}};
        QTest::newRow("off the scale") << 4.0 << 1.0 << "72" << Marks{{"a", 2}};
        QTest::newRow("halves") << 5.0 << 0.5 << "3.52,5" << Marks{{"a", 3.5}, {"b", 2.5}};
        QTest::newRow("wholes among halves") << 5.0 << 0.5 << "34\r" << Marks{{"a", 3}, {"b", 4}};
        QTest::newRow("long") << 100.0 << 1.0 << "857\r" << Marks{{"a", 85}, {"b", 7}};
        QTest::newRow("ten or a hundred")
            << 100.0 << 1.0 << "10\r100" << Marks{{"a", 10}, {"b", 100}};
        QTest::newRow("corrected") << 100.0 << 1.0 << "8\b64" << Marks{{"a", 64}};
        QTest::newRow("past the top") << 12.0 << 1.0 << "13" << Marks{};
    }

    void keysGiveLevels()
    {
        QFETCH(double, max);
        QFETCH(double, step);
        QFETCH(QString, keys);
        const Scale scale = *Scale::even(0, max, step);
        MarkingWidget widget;
        widget.setTask({}, {"", {{.name = "a", .scale = scale}, {.name = "b", .scale = scale}}});
        Marks given;
        connect(&widget, &MarkingWidget::levelChosen,
                [&](const QString& trait, std::optional<double> level) { given[trait] = *level; });
        QTest::keyClicks(&widget, keys);
        QTEST(given, "marks");
    }

    void tenMarksFitTheClass()
    {
        Driver driver;
        driver.click("trySample");
        const QString trait = driver.session().assignment().rubric.traits[0].name;
        const auto before = driver.session().essays();
        driver.click("markPage");
        driver.screenshot("mark");
        markStrictly(driver, 10);
        QCOMPARE(driver.text("markCount"), "10 marked");
        QVERIFY(driver.text("subtitle").contains("the same level as you on"));
        QVERIFY(driver.text("lastMarked").contains("you gave"));
        QVERIFY(driver.banner().startsWith("The class is now scored to your standard."));
        driver.screenshot("marked");
        driver.click("bannerAction");

        double shift = 0;
        for (const EssayRow& old : before) {
            const EssayRow row = rowOf(driver, old.id);
            if (!row.marks.empty() || !row.standing(trait))
                continue;
            QVERIFY(!row.standing(trait)->provisional);
            shift += row.scores.traits.at(trait).raw - old.scores.traits.at(trait).raw;
        }
        QCOMPARE_LT(shift, -1);

        driver.session().showEssay(before[1].key);
        driver.settle();
        driver.screenshot("fitted");
        driver.find<QTabWidget>("essayTabs")->setCurrentIndex(1);
        driver.settle();
        const double level = rowOf(driver, before[1].id).standing(trait)->level;
        QVERIFY(
            driver.text("levelDescription")
                .endsWith(
                    driver.session().assignment().rubric.traits[0].levels.at(level).description));
        driver.screenshot("why");
        driver.click("alike");
        QVERIFY(!rowOf(driver, driver.text("essayName")).marks.empty());
    }

    void theModelsScoreIsHiddenUntilHersIsIn()
    {
        Driver driver;
        driver.openSample();
        driver.showPage(PageId::Mark);
        const QString id = driver.text("essayTitle");
        const auto traits = std::ssize(driver.session().assignment().rubric.traits);
        const QString subtitle = driver.text("subtitle");
        driver.type(QString(traits - 1, '2'));
        QCOMPARE(driver.text("subtitle"), subtitle);
        QVERIFY(!showsAModelScore(driver));
        driver.press(Qt::Key_M, Qt::ControlModifier);
        driver.type("=1 clear claim");
        driver.press(Qt::Key_Escape);
        driver.type("3");
        QCOMPARE_NE(driver.text("essayTitle"), id);
        QVERIFY(!showsAModelScore(driver));
        driver.press(Qt::Key_Left);
        QCOMPARE(driver.text("essayTitle"), id);
        QVERIFY(showsAModelScore(driver));
        driver.screenshot("revealed");

        Project file(driver.session().store()->path());
        QCOMPARE(loadComment(file, rowOf(driver, id).key), "=1 clear claim");
        QCOMPARE(std::ssize(trainingMarks(file, 1).at(rowOf(driver, id).key)), traits);
    }

    void undoReturnsToTheMarkThatItTakesBack()
    {
        Driver driver;
        driver.openSample();
        driver.showPage(PageId::Mark);
        const QString id = driver.text("essayTitle");
        markStrictly(driver, 1);
        const Marks marks = rowOf(driver, id).marks;
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.text("essayTitle"), id);
        QCOMPARE(rowOf(driver, id).marks.size(), marks.size() - 1);
        driver.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(rowOf(driver, id).marks, marks);
    }

    void aMarkThatCannotBeStoredIsNotLeftShowing()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 1));
        const Trait trait = driver.session().assignment().rubric.traits[0];
        driver.session().setMark(driver.session().essays()[0].key, trait.name,
                                 trait.scale.max() + 1);
        QVERIFY(driver.session().saving());
        driver.settle();
        QVERIFY(!driver.banner().isEmpty());
        QVERIFY(driver.session().essays()[0].marks.empty());
    }

    void markingEveryEssayEndsAtHandingBack()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 2));
        driver.showPage(PageId::Mark);
        const QString skipped = driver.text("essayTitle");
        driver.press(Qt::Key_Right);
        markStrictly(driver, 1);
        QCOMPARE(driver.text("essayTitle"), skipped);
        markStrictly(driver, 1);
        QCOMPARE(driver.text("emptyTitle"), "You have marked every essay");
    }

    void flaggedEssaysAreReviewedAndLeftOutOfBulkAcceptance()
    {
        Driver driver;
        const QString folder = copySample(driver, "class", 8);
        const QByteArray text = readFile(folder + "/essay-01.txt");
        writeFile(folder + "/essay-01.txt", text + "\n\n" + text);
        scoreFolder(driver, folder);
        driver.click("acceptScores");
        driver.screenshot("accept");
        driver.click("accept");
        QVERIFY(rowOf(driver, "essay-01.txt").accepted.empty());

        driver.showPage(PageId::Review);
        const QAbstractItemModelTester tester(driver.find<QListView>("queue")->model());
        QCOMPARE(driver.text("essayName"), "essay-01.txt");
        QCOMPARE(driver.find<Banner>("cautions")->text(),
                 rowOf(driver, "essay-01.txt").scores.flags.at(0).reason);
        driver.screenshot("review");
        driver.click("acceptReviewed");
        QVERIFY(rowOf(driver, "essay-01.txt").marks.empty());
        QVERIFY(!rowOf(driver, "essay-01.txt").accepted.empty());
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(rowOf(driver, "essay-01.txt").accepted.empty());

        for (int left = 8; left > 0 && driver.shows("queue"); --left)
            driver.click("acceptReviewed");
        QCOMPARE(driver.text("emptyTitle"), "Nothing is waiting for you");
        for (const EssayRow& row : driver.session().essays())
            QVERIFY(!awaitsAcceptance(driver.session().assignment().rubric, row));
    }

    void misspellingsArePointedOutInTheText()
    {
        Driver driver;
        const QString folder = copySample(driver, "class", 10);
        writeFile(folder + "/essay-01.txt",
                  readFile(folder + "/essay-01.txt").replace(" the ", " teh "));
        scoreFolder(driver, folder);
        driver.click("score " + driver.session().assignment().rubric.find("conventions")->name);
        driver.find<QTabWidget>("essayTabs")->setCurrentIndex(1);
        driver.settle();
        driver.click("showPlaces");
        driver.screenshot("places");
        QVERIFY(std::ranges::any_of(
            driver.find<QTextEdit>("essayText")->extraSelections(),
            [](const auto& place) { return place.cursor.selectedText() == "teh"; }));
    }
};

QTEST_MAIN(MarkingTest)
#include "marking_test.moc"
