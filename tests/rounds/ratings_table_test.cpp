#include "tests/rounds/rated_class.h"

#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

class RatingsTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHistoryHasEveryRatingAndIsNotImported()
    {
        RatedClass c;
        c.start(everyEssayTwice);
        c.rate("Rater A", 0, 1);
        c.rate("Rater A", 0, 2);
        const OutputTable history = ratingHistoryTable(c.project, c.assignment);
        QStringList rows;
        for (const auto& row : history.rows) {
            rows << QString("%1 %2 %3")
                        .arg(std::get<QString>(row[2]))
                        .arg(std::get<double>(row[3]))
                        .arg(std::get<QString>(row.back()));
        }
        QCOMPARE(rows, (QStringList{"Ideas 1 no", "Grammar 1 yes", "Ideas 2 yes"}));
        QVERIFY(c.extract(plainCsv(history)).entries.empty());
    }

    void oneTableMaySpanAssignments()
    {
        RatedClass c(1);
        Assignment other = schoolGardens();
        other.rubric.traits[0].scale = *Scale::even(1, 9, 1);
        const qint64 second = addAssignment(c.project, other);
        addEssays(c.project, second, numberedEssays(2));
        const Table table = readRatingsTable(
            writeFile(c.folder.filePath("r.csv"), "id,rater,Ideas\n1.txt,A,2\n2.txt,A,9\n"),
            other.rubric);
        const TableRatings ratings =
            extractRatings(table, guessLayout(table, other.rubric), c.project);
        // Both assignments have a 1.txt.
        QCOMPARE(ratings.problems.size(), 1U);
        QVERIFY(ratings.problems[0].source.endsWith("row 2"));
        QCOMPARE(importRatings(c.project, ratings).stored, 1);
        QCOMPARE(listRatings(c.project, second).at(0).level, 9);
    }

    void tablesOfAnyShapeReadAlike_data()
    {
        QTest::addColumn<QByteArray>("csv");
        const auto add = [](const char* name, const QByteArray& csv) {
            QTest::newRow(name) << csv;
        };
        add("long", "essay_id,rater,trait,score\n1.txt,A,ideas,2\n1.txt,A,Grammar,0\n"
                    "1.txt,B,Ideas,3\n1.txt,B,Grammar,\n");
        add("a row a rater", "id;Rater;Ideas;Grammar\n1.txt;A;2;0\n1.txt;B;3;NA\n");
        add("a row a trait", "id,trait,Rater A,Rater B\n1.txt,Ideas,2,3\n1.txt,Grammar,0,\n");
        add("wide", "id,A_ideas,A_grammar,B ideas,B grammar,Ideas mean\n1.txt,2,0,3,,2.5\n");
        add("wide, with its result", "id,Ideas,Ideas A,Grammar A,Ideas B\n1.txt,3,2,0,3\n");
        add("wide, with raters' names", "id,Rater_1,Ideas_1,Grammar_1,Rater_2,Ideas_2\n"
                                        "1.txt,A,2,0,B,3\n");
    }

    void tablesOfAnyShapeReadAlike()
    {
        QFETCH(QByteArray, csv);
        const TableRatings ratings = RatedClass().extract(csv);
        QStringList read;
        for (const auto& entry : ratings.entries)
            read << QString("%1 %2 %3").arg(entry.rater.right(1), entry.trait).arg(entry.level);
        read.sort();
        QCOMPARE(read, (QStringList{"A Grammar 0", "A Ideas 2", "B Ideas 3"}));
        QVERIFY(ratings.problems.empty());
    }

    void importingItsOwnExportChangesNothing()
    {
        RatedClass c;
        c.start(everyEssayTwice);
        c.rate("Rater A", 0, 1);
        c.rate("Rater B", 0, 4);
        adjudicate(c.project, c.key, c.essays[0], "Ideas", 3);
        const TableRatings ratings = c.extract(plainCsv(longRatingsTable(c.project, c.assignment)));
        QCOMPARE(ratings.entries.size(), 4U);
        QCOMPARE(importRatings(c.project, c.assignment, ratings).stored, 0);
    }

    void badRatingsAreNamedByRowAndTheRestStored()
    {
        RatedClass c;
        const TableRatings ratings = c.extract("id,rater,Ideas\n1.txt,A,0\n9.txt,A,2\n2.txt,A,2\n"
                                               "2.txt,A,3\n3.txt,A,4\n3.txt,Old model,1\n");
        QCOMPARE(ratings.problems.size(), 3U);
        QVERIFY(ratings.problems[0].source.endsWith("row 2"));
        QCOMPARE(ratings.problems[0].cause,
                 "\"0\" is not a level of \"Ideas\", which runs from 1 to 4.");
        QCOMPARE(importRatings(c.project, c.assignment, ratings).stored, 2);
        QCOMPARE(importRatings(c.project, c.assignment, ratings).stored, 0);
        QVERIFY((finalScores(c.project, c.assignment) ==
                 std::map<qint64, Marks>{{c.essays[2], {{"Ideas", 4}}}}));
        QVERIFY(errorOf([&] { c.extract("id,rater,Ideas\n"); }).contains("no ratings"));
        const TableRatings changed = c.extract("id,rater,Ideas\n3.txt,a,1\n");
        QCOMPARE(importRatings(c.project, c.assignment, changed).conflicts.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(RatingsTableTest)
#include "ratings_table_test.moc"
