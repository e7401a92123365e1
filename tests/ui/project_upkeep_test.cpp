#include "core/store/backups.h"
#include "core/store/project_thread.h"
#include "tests/support/support.h"
#include "tests/ui/support/fixtures.h"
#include "tests/ui/support/reach.h"
#include "ui/session/scoring.h"

#include <QComboBox>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTextEdit>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

void markFirstTrait(Driver& driver, const QString& id, double level)
{
    const QString trait = driver.session().assignment().rubric.traits[0].name;
    driver.session().setMark(rowOf(driver, id).key, trait, level);
    driver.settle();
}

} // namespace

class ProjectUpkeepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void importingAgainAddsLateWorkAndOffersResubmissions()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 3));
        markFirstTrait(driver, "essay-01.txt", 3);
        const QString folder = copySample(driver, "class", 4);
        writeFile(folder + "/essay-01.txt",
                  readFile(folder + "/essay-01.txt") + "\n\nA better ending.");
        scoreFolder(driver, folder);
        QCOMPARE(driver.banner(), "Added 1 essay. 2 essays were here already.");
        QCOMPARE(driver.find<QListWidget>("resubmissions")->count(), 1);
        QCOMPARE(unreachable(driver.top()), QStringList());
        driver.screenshot("resubmissions");
        driver.click("accept");

        QCOMPARE(driver.session().essays().size(), 4U);
        QCOMPARE(rowOf(driver, "essay-01.txt").marks.size(), 1U);
        QCOMPARE(rowOf(driver, "essay-01.txt").scores.model, "lite");
        QVERIFY(driver.find<QTextEdit>("essayText")->toPlainText().endsWith("A better ending."));
        QVERIFY(driver.find<Banner>("cautions")->text().contains("earlier draft"));

        driver.click("markEssay");
        driver.press(Qt::Key_Up);
        driver.type("3");
        QVERIFY(!rowOf(driver, "essay-01.txt").marksOutdated);
    }

    void aSecondClassSharesTheAssignment()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "first", 2));
        const QString second = copySample(driver, "second", 3);
        driver.drop({second + "/essay-03.txt"});
        driver.fill("className", "Period 2");
        driver.screenshot("add-more");
        driver.click("accept");
        auto* classes = driver.find<QComboBox>("class");
        classes->setCurrentIndex(classes->findText("Period 2"));
        QCOMPARE(columnOf(*driver.find<QTableView>("essayTable")->model(), 0), {"essay-03.txt"});
    }

    void classesAndStudentsAreRenamedAndThatIsUndone()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 3));
        const auto name = [&](const char* action, const QString& text) {
            driver.trigger(action);
            driver.fill("name", text);
            driver.click("accept");
        };
        const auto classes = [&] {
            QStringList names;
            for (const EssayRow& row : driver.session().essays())
                names.append(row.className);
            return names.join(u',');
        };
        name("renameClass", "9A");
        name("moveToClass", "9B");
        QCOMPARE(classes(), "9B,9A,9A");
        name("renameClass", "9C");
        QCOMPARE(driver.find<QComboBox>("class")->itemText(2), "9C");
        name("renameClass", "9C");
        QCOMPARE(classes(), "9C,9C,9C");
        driver.trigger("undo");
        QCOMPARE(classes(), "9B,9C,9C");

        name("renameStudent", "Student 1");
        QCOMPARE(driver.text("essayName"), "Student 1");
        driver.trigger("undo");
        QCOMPARE(driver.text("essayName"), "essay-01.txt");
        name("renameAssignment", "Start times");
        QCOMPARE(driver.session().assignment().title, "Start times");
    }

    void undoingAWithdrawalBringsBackTheLevelsThatWereAccepted()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 4));
        driver.click("acceptEssay");
        const Marks accepted = rowOf(driver, "essay-01.txt").accepted;
        for (const char* id : {"essay-02.txt", "essay-03.txt", "essay-04.txt"})
            markFirstTrait(driver, id, 1);
        QCOMPARE_NE(rowOf(driver, "essay-01.txt").scores.traits.at("overall").level,
                    accepted.at("overall"));
        driver.trigger("withdrawRows");
        QVERIFY(rowOf(driver, "essay-01.txt").accepted.empty());
        driver.trigger("undo");
        QCOMPARE(rowOf(driver, "essay-01.txt").accepted, accepted);
        driver.trigger("redo");
        QVERIFY(rowOf(driver, "essay-01.txt").accepted.empty());
    }

    void aCommentStaysWithItsEssay()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 2));
        driver.find<QTabWidget>("essayTabs")->setCurrentIndex(2);
        driver.fill("essayComment", "Say why.");
        driver.find<QTableView>("essayTable")->selectRow(1);
        driver.settle();
        QCOMPARE(rowOf(driver, "essay-01.txt").comment, "Say why.");
        QCOMPARE(rowOf(driver, "essay-02.txt").comment, "");
        QCOMPARE(driver.find<QTextEdit>("essayComment")->toPlainText(), "");
    }

    void theNextAssignmentCarriesHerStandard()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "first", 3));
        markFirstTrait(driver, "essay-01.txt", 1);
        driver.drop({copySample(driver, "second", 5)});
        driver.find<QComboBox>("target")->setCurrentIndex(1);
        auto* rubric = driver.find<QComboBox>("rubric");
        rubric->setCurrentIndex(rubric->findText("The same as in “first”"));
        driver.click("accept");
        QCOMPARE(driver.session().assignment().title, "second");
        QCOMPARE(driver.session().scoring().readings()->essays.size(), 6U);

        driver.trigger("carryStandard");
        driver.find<QListWidget>("standards")->item(0)->setCheckState(Qt::Unchecked);
        driver.click("accept");
        QCOMPARE(driver.session().scoring().readings()->essays.size(), 5U);

        driver.find("assignments")->setFocus();
        driver.press(Qt::Key_Up);
        QCOMPARE(driver.session().essays().size(), 3U);
        driver.trigger("removeAssignment");
        driver.click("accept");
        QCOMPARE(driver.session().assignments().size(), 1U);
        QCOMPARE(driver.window().windowTitle(), "second – first");
    }

    void marksImportFromATable()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 2));
        driver.trigger("importMarks");
        driver.chooseFile(writeFile(driver.path("marks.csv"), "id,overall\nessay-02.txt,2\n"));
        QCOMPARE(driver.banner(), "Marks imported: 1.");
        QCOMPARE(rowOf(driver, "essay-02.txt").marks.begin()->second, 2);
    }

    void aRemovedStudentLeavesTheFileAndItsBackups()
    {
        Driver driver;
        const QString folder = copySample(driver, "class", 3);
        writeFile(folder + "/essay-01.txt", readFile(folder + "/essay-01.txt") + " Zanzibar.");
        scoreFolder(driver, folder);
        const QString path = driver.session().store()->path();
        driver.session().store()->call([](Project& project) { backUp(project); });
        QVERIFY(readFile(path).contains("Zanzibar"));

        driver.trigger("removeStudent");
        driver.click("clearBackups");
        driver.screenshot("remove");
        driver.click("accept");
        QCOMPARE(driver.banner(), "");
        QCOMPARE(driver.text("essayName"), "essay-02.txt");
        QVERIFY(!readFile(path).contains("Zanzibar"));
        QVERIFY(listBackups(path).empty());
    }

    void aBackupIsRestored()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 2));
        markFirstTrait(driver, "essay-01.txt", 1);
        driver.session().store()->call([](Project& project) { backUp(project); });
        markFirstTrait(driver, "essay-01.txt", 3);
        driver.trigger("restore");
        driver.screenshot("restore");
        driver.click("accept");
        QCOMPARE(rowOf(driver, "essay-01.txt").marks.begin()->second, 1);
    }

    void aFileThatIsNoProjectLeavesTheOpenOneOpen()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "class", 2));
        driver.drop({writeFile(driver.path("notes.traitmark"), "Just some notes.")});
        QVERIFY(driver.banner().contains("notes.traitmark"));
        QCOMPARE(readFile(driver.path("notes.traitmark")), "Just some notes.");
        QCOMPARE(driver.session().essays().size(), 2U);
    }
};

QTEST_MAIN(ProjectUpkeepTest)
#include "project_upkeep_test.moc"
