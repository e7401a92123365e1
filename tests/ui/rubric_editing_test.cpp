#include "tests/support/support.h"
#include "tests/ui/support/fixtures.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

/// Opens the sample's rubric, with one mark on its first trait, whose name it gives.
QString openMarkedRubric(Driver& driver)
{
    driver.openSample();
    const QString trait = driver.session().assignment().rubric.traits[0].name;
    driver.session().setMark(driver.session().essays()[0].key, trait, 2);
    driver.showPage(PageId::Rubric);
    return trait;
}

const Trait& firstTrait(Driver& driver)
{
    return driver.session().assignment().rubric.traits.front();
}

} // namespace

class RubricEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRenamedTraitKeepsItsMarksAndLevelsCanBeWorded()
    {
        Driver driver;
        const QString before = openMarkedRubric(driver);
        driver.screenshot("rubric");
        driver.fill("traitName", "Ideas & <i>evidence</i>");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.session().essays()[0].marks, (Marks{{"Ideas & <i>evidence</i>", 2}}));
        driver.find("traits")->setFocus();
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.session().essays()[0].marks, (Marks{{before, 2}}));

        driver.fill("traitName", driver.session().assignment().rubric.traits[1].name.toUpper());
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.banner(), "Each trait needs a name of its own.");
        QCOMPARE(driver.text("traitName"), before);

        auto* levels = driver.find<QTableView>("levels");
        const QAbstractItemModelTester tester(levels->model());
        levels->setFocus();
        levels->setCurrentIndex(levels->model()->index(0, 1));
        driver.type("Emerging");
        driver.press(Qt::Key_Return);
        QCOMPARE(firstTrait(driver).levels.begin()->second.name, "Emerging");
    }

    void aNewScaleSaysWhatItSetsAsideAndCanBeUndone()
    {
        Driver driver;
        const QString trait = openMarkedRubric(driver);
        driver.click("changeScale");
        driver.fill("step", "0,7");
        QVERIFY(!driver.find("accept")->isEnabled());
        driver.screenshot("scale");
        driver.click("ownPoints");
        driver.fill("points", QLocale().createSeparatedList({"0", "10", "15", "20"}));
        driver.click("accept");
        QVERIFY(driver.text("question").contains(trait + ": ", Qt::CaseInsensitive));
        driver.screenshot("set-aside");
        driver.click("accept");
        QCOMPARE(driver.text("scale"), "0, 10, 15, 20");
        QVERIFY(driver.session().essays()[0].marks.empty());
        QVERIFY(firstTrait(driver).scale.indexOf(
            driver.session().essays()[1].scores.traits.at(trait).level));

        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.session().essays()[0].marks, (Marks{{trait, 2}}));
    }

    void deletingAMarkedTraitAsksFirst()
    {
        Driver driver;
        const QString trait = openMarkedRubric(driver);
        driver.click("deleteTrait");
        driver.click("reject");
        QCOMPARE(firstTrait(driver).name, trait);
        driver.click("deleteTrait");
        driver.click("accept");
        QVERIFY(!driver.session().assignment().rubric.find(trait));
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.session().essays()[0].marks, (Marks{{trait, 2}}));
    }

    void aTraitLikeNoKnownOneIsLeftToMarkUntilItIsTied()
    {
        Driver driver;
        openMarkedRubric(driver);
        driver.click("addTrait");
        driver.type("Citations");
        driver.press(Qt::Key_Return);
        QVERIFY(driver.text("tieNote").startsWith("Left for you to mark"));
        QVERIFY(!driver.session().essays()[0].standing("Citations"));

        driver.find("tie")->setFocus();
        driver.press(Qt::Key_End);
        QCOMPARE(driver.session().assignment().rubric.traits.back().tie,
                 driver.find<QComboBox>("tie")->currentData().toString());
        QVERIFY(driver.session().essays()[0].standing("Citations"));
    }

    void aRubricIsPastedOrReadFromAFile()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 2));
        driver.showPage(PageId::Rubric);
        QApplication::clipboard()->setText(
            "Criterion\tWeak (1)\tStrong (2)\nGrammar\tMany slips\tFew\n");
        driver.trigger("pasteRubric");
        QCOMPARE(firstTrait(driver).levels.at(1).description, "Many slips");
        QVERIFY(driver.session().essays()[0].standing("Grammar"));

        driver.trigger("rubricFromFile");
        driver.chooseFile(writeFile(driver.path("bad.csv"), "trait,min,max,step\nVoice,5,1,1\n"));
        QVERIFY(driver.banner().contains("bad.csv"));
        QCOMPARE(firstTrait(driver).name, "Grammar");
    }

    void aPromptBeingTypedSurvivesClosing()
    {
        Driver driver;
        openMarkedRubric(driver);
        const QString path = driver.path("test.traitmark");
        driver.find<QTabWidget>("rubricTabs")->setCurrentIndex(1);
        driver.screenshot("prompt");
        driver.fill("frames", "In my opinion,");
        driver.trigger("closeProject");
        driver.drop({path});
        QCOMPARE(driver.session().assignment().frames, "In my opinion,");
    }
};

QTEST_MAIN(RubricEditingTest)
#include "rubric_editing_test.moc"
