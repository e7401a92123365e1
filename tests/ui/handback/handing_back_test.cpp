#include "core/formats/document.h"
#include "core/formats/numbers.h"
#include "core/formats/pdf_lines.h"
#include "core/formats/rubric_reader.h"
#include "core/formats/zip.h"
#include "tests/support/support.h"
#include "tests/ui/support/fixtures.h"
#include "tests/ui/support/reach.h"
#include "ui/handback/reports.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDir>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <algorithm>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

constexpr int withheld = 30;
constexpr int absent = 31;
constexpr int unlisted = 29;
constexpr int excused = 2;

QString sampleName(int student)
{
    return QString("essay-%1.txt").arg((student - 1) % 16 + 1, 2, 10, u'0');
}

/// The sample's 16 essays, 13 of them again with their paragraphs reversed, and one in Spanish.
QByteArray canvasZip()
{
    std::vector<ZipEntry> files;
    for (int student = 1; student <= 30; ++student) {
        QStringList paragraphs =
            readDocument(sourcePath("resources/sample/" + sampleName(student))).split("\n\n");
        if (student > 16)
            std::ranges::reverse(paragraphs);
        if (student == withheld)
            paragraphs = QStringList(6, "Creo que las clases deben empezar más tarde, porque los "
                                        "alumnos que duermen bien aprenden mucho mejor.");
        files.push_back({QString("%1student_%2_%3_essay.txt")
                             .arg(student)
                             .arg(100 + student)
                             .arg(9000 + student),
                         paragraphs.join("\n\n").toUtf8()});
    }
    return zipOf(files);
}

QByteArray canvasGradebook()
{
    QString file = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Essay (8)\n"
                   "    Points Possible,,,,,10.00,84.00\n";
    for (int student = absent; student > 0; --student)
        file += QString("\"%1, Student\",%2,,,9B,7.00,%3\n")
                    .arg(student)
                    .arg((student == unlisted ? 500 : 100) + student)
                    .arg(student == excused ? "EX" : "");
    return file.toUtf8();
}

void markTen(Driver& driver)
{
    const Table labels = readTable(sourcePath("resources/sample-class/marks.csv"));
    driver.showPage(PageId::Mark);
    for (int count = 0; count < 10; ++count) {
        const int student = driver.text("essayTitle").section("student", 0, 0).toInt();
        driver.type(labels.rows.at((student - 1) % 16).cells.sliced(1).join(QString()));
    }
    driver.screenshot("handback-marked");
}

void confirmPointsAndAccept(Driver& driver)
{
    driver.showPage(PageId::HandBack);
    driver.screenshot("handback-start");
    QVERIFY(!driver.find("fillGradebook")->isEnabled());
    driver.click("editPoints");
    QVERIFY(driver.text("outcome").contains("gets 42."));
    driver.click("fromHalf");
    QVERIFY(driver.text("outcome").contains("bottom of every scale gets 21,"));
    driver.click("asLevels");
    driver.screenshot("handback-points");
    driver.click("accept");
    QVERIFY(driver.text("subtitle").startsWith("10 of 30 ready"));

    auto* grades = driver.find<QTableView>("grades");
    const QAbstractItemModelTester tester(grades->model());
    grades->selectRow(int(columnOf(*grades->model(), 2).indexOf("Traitmark’s")));
    driver.click("acceptSelected");
    QVERIFY(driver.text("subtitle").startsWith("11 of 30 ready"));
    driver.click("withdraw");
    QVERIFY(driver.text("subtitle").startsWith("10 of 30 ready"));
    driver.screenshot("handback-waiting");
    driver.click("acceptAll");
    driver.screenshot("handback-accept");
    if (driver.shows("leaveOutReview"))
        driver.click("leaveOutReview");
    driver.click("accept");
    QVERIFY(driver.text("subtitle").startsWith("29 of 30 ready"));
}

void fillGradebook(Driver& driver)
{
    driver.click("fillGradebook");
    driver.chooseFile(writeFile(driver.path("grades.csv"), canvasGradebook()));
    QVERIFY(!driver.find("accept")->isEnabled());
    driver.find<QComboBox>("column")->setCurrentIndex(1);
    driver.settle();
    driver.click("replaceAll");
    QCOMPARE(driver.text("summary"),
             "Grades to write: 27. Existing grades kept: 1. Not ready: 1. No essay: 2.");
    QVERIFY(driver.text("unmatched").contains("29student"));
    QCOMPARE(unreachable(driver.top()), QStringList());
    driver.screenshot("handback-matches");

    auto* matches = driver.find<QTableView>("matches");
    matches->setCurrentIndex(matches->model()->index(absent - unlisted, 1));
    matches->setFocus();
    driver.press(Qt::Key_Space);
    auto* choice = driver.find<QComboBox>("essayChoice");
    choice->view()->setCurrentIndex(choice->model()->index(unlisted, 0));
    QTest::keyClick(choice->view(), Qt::Key_Return);
    driver.settle();
    QVERIFY(driver.text("summary").startsWith("Grades to write: 28."));
    driver.screenshot("handback-matched");
    driver.click("accept");
    driver.chooseFile(driver.path("filled.csv"));
    QVERIFY2(driver.banner().contains("28"), qPrintable(driver.banner()));
}

/// The sum of the levels, which is the grade out of 42.
double sumOf(const EssayRow& essay)
{
    double sum = 0;
    for (const Trait& trait : defaultRubric().traits)
        sum += essay.standing(trait.name)->level;
    return sum;
}

} // namespace

class HandingBackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fromCanvasZipToGradebookAndReports()
    {
        Driver driver;
        scoreFolder(driver, writeFile(driver.path("Start times.zip"), canvasZip()));
        const auto essayOf = [&](int student) { return driver.session().essays().at(student - 1); };
        QCOMPARE(driver.session().essays().size(), 30U);
        markTen(driver);
        const QString comment = "=Good start. <b>Say why</b> & give an example.";
        driver.session().setComment(essayOf(1).key, comment);
        confirmPointsAndAccept(driver);
        fillGradebook(driver);
        QCOMPARE(std::ranges::count(driver.session().essays(), Marks(), &EssayRow::marks), 20);

        Table expected = parseTable(canvasGradebook(), "");
        for (int student = 1; student < withheld; ++student)
            if (student != excused)
                expected.rows[absent + 1 - student].cells[6] =
                    formatNumber(2 * sumOf(essayOf(student)));
        QCOMPARE(readTable(driver.path("filled.csv")).rows, expected.rows);

        driver.click("saveReports");
        driver.chooseFile(driver.path(""));
        const QDir reports(driver.path("Start times feedback"));
        QCOMPARE(reports.entryList(QDir::Files).size(), 29);
        const QString first = reports.filePath("Student 1 101 - feedback.pdf");
        QCOMPARE(readPdfPages(readFile(first)).size(), 1U);
        const QString text = readDocument(first).simplified();
        QVERIFY2(text.contains(comment), qPrintable(text));
        QVERIFY(text.contains(formatNumber(sumOf(essayOf(1))) + " of 42"));
        QCOMPARE(text.count("Student"), 1);

        driver.click("saveSummary");
        driver.chooseFile(driver.path("summary.pdf"));
        QVERIFY(readDocument(driver.path("summary.pdf")).contains("Graded: 29 of 30."));
        driver.click("saveGrades");
        driver.chooseFile(driver.path("grades.xlsx"));
        QVERIFY(!readTable(driver.path("grades.xlsx")).numbers(3).at(withheld - 1));
        driver.screenshot("handback-done");

        driver.find<QTabWidget>("views")->setCurrentIndex(1);
        driver.settle();
        QCOMPARE(driver.find<QTableView>("term")->model()->rowCount(), 30);
        driver.screenshot("handback-term");
        if (const QString kept = qEnvironmentVariable("TRAITMARK_SCREENSHOTS"); !kept.isEmpty())
            for (const QString& path : {first, driver.path("summary.pdf")})
                writeFile(kept + u'/' + QFileInfo(path).fileName(), readFile(path));
    }

    void aReportStaysInItsFolderAndOnItsPage()
    {
        const QTemporaryDir folder;
        const Rubric rubric = readRubric("english-learners");
        EssayRow essay{.student = {"../../x", ""},
                       .scores = {.flags = {{"copied", "Nearly the same as a classmate’s."}}},
                       .comment = QString("Keep going. ").repeated(200) + "End."};
        for (const Trait& trait : rubric.traits)
            essay.marks[trait.name] = 2.5;
        ClassWork work{"Task", rubric, proposedPoints(rubric), {essay, essay}};
        QCOMPARE(writeStudentReports(folder.path(), work), 0);
        work.points.confirmed = true;
        QCOMPARE(writeStudentReports(folder.path(), work), 2);
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 2);
        QCOMPARE(readPdfPages(readFile(files[0].filePath())).size(), 1U);
        const QString text = readDocument(files[0].filePath());
        QVERIFY(text.contains("End.") && text.contains("To reach 3") &&
                !text.contains("classmate"));

        work.essays[1].marks.clear();
        QCOMPARE(writeStudentReports(folder.path(), work), 1);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void theCommandHandsBackOnlyWhatWasConfirmedAndAccepted()
    {
        const QTemporaryDir folder;
        const QString project = folder.filePath("class.traitmark");
        const QString gradebook = writeFile(folder.filePath("grades.csv"), canvasGradebook());
        const auto handBack = [&](const QStringList& options) {
            return runTraitmark(QStringList{"handback", project} + options,
                                {"DISPLAY=", "QT_QPA_PLATFORM=xcb"});
        };
        runTraitmark({"import", project, writeFile(folder.filePath("class.zip"), canvasZip())});
        QCOMPARE(runTraitmark({"score", project, "--model", "lite"}).exitCode, 0);

        const QByteArray before = readFile(project);
        for (const QStringList& refused :
             {QStringList{"--accept"},
              {"--points", "levels", "--accept", "--gradebook", gradebook},
              {"--points", "levels", "--accept", "--weight", "spelling=2"},
              {"--points", "levels", "--accept", "--summary", folder.filePath("no/such.pdf")},
              {"--points", "levels", "--gradebook", gradebook, "--column", "Essay", "-o",
               gradebook}})
            QCOMPARE(handBack(refused).exitCode, 2);
        QCOMPARE(readFile(project), before);

        const auto totals = [](const Outcome& outcome) {
            return parseTable(outcome.output, "").numbers(3);
        };
        const Outcome waiting = handBack({"--points", "levels"});
        QCOMPARE(std::ranges::count(totals(waiting), std::optional<double>()), 30);
        QVERIFY(waiting.messages.contains("Not accepted yet"));
        QCOMPARE_GT(std::ranges::count(totals(handBack({"--accept"})), std::optional<double>()), 1);
        const auto sums = totals(handBack({"--accept-all"}));
        QCOMPARE(std::ranges::count(sums, std::optional<double>()), 1);

        const Outcome filled = handBack({"--gradebook", gradebook, "--column", "essay", "--replace",
                                         "--reports", folder.filePath("pdfs")});
        QCOMPARE(filled.exitCode, 1);
        QVERIFY2(filled.messages.contains("29student_129_9029_essay.txt: Matched to nobody"),
                 qPrintable(filled.messages));
        const Table table = parseTable(filled.output, "");
        QCOMPARE(table.rows[absent].cells[6], formatNumber(2 * *sums[0]));
        QCOMPARE(table.rows[absent + 1 - excused].cells[6], "EX");
        QVERIFY(readDocument(folder.filePath("pdfs/Student 1 101 - feedback.pdf"))
                    .contains(formatNumber(*sums[0]) + " of 42"));
        QCOMPARE(totals(handBack({"--out-of", "84"}))[0], 2 * *sums[0]);
        QCOMPARE(parseTable(handBack({"--term"}).output, "").rows.size(), 30U);
    }
};

QTEST_MAIN(HandingBackTest)
#include "handing_back_test.moc"
