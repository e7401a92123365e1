#include "core/handback/filling.h"
#include "core/handback/term.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/ratings.h"
#include "tests/support/support.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

/// Worth 4 + 20.
Rubric rubric()
{
    return {"",
            {{.name = "Ideas", .levels = {{3, {"=Good", ""}}}},
             {.name = "Style", .scale = *Scale::ofPoints({0, 10, 15, 20})}}};
}

/// With 18 of the 24 points.
EssayRow marked(const QString& name, const QString& id = {})
{
    return {.id = name + id, .student = {name, id}, .marks = {{"Ideas", 3}, {"Style", 15}}};
}

ClassWork workOf(std::vector<EssayRow> essays)
{
    ClassWork work{"Essay 2", rubric(), proposedPoints(rubric()), std::move(essays)};
    work.points.confirmed = true;
    return work;
}

std::vector<FillLine::Outcome> outcomes(const FillPlan& plan)
{
    std::vector<FillLine::Outcome> all;
    all.reserve(plan.lines.size());
    for (const FillLine& line : plan.lines)
        all.push_back(line.outcome);
    return all;
}

} // namespace

class HandBackTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Gradebook gradebook(const QByteArray& bytes)
    {
        return Gradebook(writeFile(m_folder.filePath("export.csv"), bytes));
    }

    QByteArray fill(const QByteArray& bytes, const ClassWork& work, FillChoices choices = {})
    {
        const Gradebook book = gradebook(bytes);
        choices.column = evidentColumn(book, work.title);
        return book.filled(planFill(book, work, choices).edits);
    }

private Q_SLOTS:
    void totalsFollowWeightsAndPoints()
    {
        PointsTable table = workOf({}).points;
        EssayRow essay = marked("A");
        QCOMPARE(gradeOf(essay, rubric(), table).outOf(table.possible), 18.0);
        table.traits = {{3, {50, 65, 80, 100}}, {1, {0, 10, 15, 20}}};
        QCOMPARE(gradeOf(essay, rubric(), table).outOf(100), 78.75);
        essay.marks.erase("Ideas");
        essay.finals = {{"Ideas", 3.5}};
        QCOMPARE(gradeOf(essay, rubric(), table).outOf(100), 86.25);
        table.traits[0].points[1] = 40;
        QVERIFY(table.fault(rubric()).contains("earns less"));
    }

    void whatIsNotReadyHasNoTotal()
    {
        PointsTable table = workOf({}).points;
        EssayRow essay{.marks = {{"Ideas", 4}}};
        const auto grade = [&] { return gradeOf(essay, rubric(), table); };
        QCOMPARE(grade().status(), "No score for Style");
        essay.scores.flags = {{"other_language", "", true}};
        QCOMPARE(grade().state, Grade::State::Withheld);
        essay.scores = {.traits = {{"Style", {.level = 20}}}};
        QCOMPARE(grade().state, Grade::State::NotAccepted);
        QVERIFY(!grade().outOf(100));
        essay.accepted = {{"Style", 10}};
        QCOMPARE(grade().outOf(24), 14.0);
        table.confirmed = false;
        QVERIFY(!grade().outOf(24));
    }

    void pointsAreConfirmedForOneRubricOnly()
    {
        Project project(m_folder.filePath("points.traitmark"), Project::Mode::Create);
        Rubric changed = rubric();
        const qint64 key = addAssignment(project, {.title = "A", .rubric = changed});
        QVERIFY(!loadPoints(project, key, changed).confirmed);
        const PointsTable table{50, {{3, {5, 6, 8, 10}}, {1, {0, 1, 2, 3}}}, true};
        confirmPoints(project, key, changed, table);
        QCOMPARE(loadPoints(project, key, changed), table);
        changed.traits[1].scale = Scale();
        QVERIFY(!loadPoints(project, key, changed).confirmed);
        QCOMPARE(loadPoints(project, key, changed).traits[0], table.traits[0]);
    }

    void canvasKeepsEveryOtherByte()
    {
        const QString file =
            "Student,ID,SIS User ID,SIS Login ID,Section,Essay 1 (7),Essay 2 (8),Current Score\r\n"
            ",,,,,Manual Posting,,\r\n    Points Possible,,,,,10.00,50.00,(read only)\r\n"
            "\"Öne, Student\",101,007,a,=9B,9.00,%1,90\r\n\"Two, Student\",102,,b,9B,,%2,\r\n"
            "\"Three, Student\",103,,c,9B,,12.00,\r\n\"Four, Student\",104,,d,9B,,,\r\n"
            "\"Five, Student\",105,,e,9B,,,\r\n";
        ClassWork work = workOf(
            {marked("x", "101"), marked("y", "102"), marked("z", "103"), marked("w", "105")});
        work.essays[3].marks.erase("Style");
        for (const auto& [encoding, start] : {std::pair{"UTF-8", u""},
                                              {"UTF-8", u"\ufeff"},
                                              {"UTF-16LE", u"\ufeff"},
                                              {"windows-1252", u""}}) {
            const auto saved = [&](const char* first, const char* second) -> QByteArray {
                return QStringEncoder(encoding).encode(QString(start + file.arg(first, second)));
            };
            QCOMPARE(fill(saved("", "EX"), work), saved("37.5", "EX"));
            QCOMPARE(fill(saved("", "EX"), work, {.replace = {{1, true}}}), saved("37.5", "37.5"));
        }
        const Gradebook book = gradebook(file.arg("37.50", "EX").toUtf8());
        using enum FillLine::Outcome;
        QCOMPARE(outcomes(planFill(book, work, {.column = 1})),
                 (std::vector{Same, Kept, Kept, NoEssay, NotReady}));
        QCOMPARE(outcomes(planFill(book, work, {.column = 1, .replaceAll = true})),
                 (std::vector{Same, Kept, Replaced, NoEssay, NotReady}));
        QVERIFY(!evidentColumn(book, "Essay"));
        QVERIFY(planFill(book, work, {}).edits.empty());
    }

    void aWorkbookBecomesCsv()
    {
        const QString path = m_folder.filePath("export.xlsx");
        writeTable(path, {{"Student", "ID", "E (8)"}, {{"Points Possible", "", 12.0}, {"A", 1.0}}});
        QCOMPARE(fill(readFile(path), workOf({marked("A", "1")})),
                 "Student,ID,E (8)\nPoints Possible,,12\nA,1,9\n");
    }

    void canvasCriteriaGetPointsAndRatings()
    {
        const QByteArray header = "Student Id,Student Name,ideas - Rating,ideas - Points,"
                                  "ideas - Comments,Voice - Rating,Voice - Points\n";
        const ClassWork work = workOf({marked("A", "1")});
        QCOMPARE(fill("\xEF\xBB\xBF" + header + "1,A,,,Mine,,\n", work),
                 header + "1,A,'=Good,3,Mine,,\n");
        QCOMPARE(planFill(gradebook(header + "1,A\n"), work, {}).unknownCriteria,
                 QStringList{"Voice"});
    }

    void moodleIsFilledInAnyLanguage()
    {
        const ClassWork work = workOf({marked("A", "31"), marked("B", "32")});
        const QString english = "Identifier,Full name,Email address,Status,Group,Grade,Maximum "
                                "Grade,Grade can be changed\nParticipant 31,A,,Submitted,1,%1,"
                                "100.00,Yes\nParticipant 32,B,,Submitted,1,,100.00,No\n";
        QCOMPARE(fill(english.arg("").toUtf8(), work), english.arg("75").toUtf8());
        const QString german = "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Änderbar\n"
                               "Teilnehmer/in31,A,Abgegeben,%1,\"10,00\",Ja\n";
        QCOMPARE(fill(german.arg("").toUtf8(), work), german.arg("\"7,5\"").toUtf8());
        const QString moved = "Grade,Maximum Grade,Identifier\n%1,%2,Participant 31\n";
        QCOMPARE(fill(moved.arg("", "20").toUtf8(), work), moved.arg("15", "20").toUtf8());
        QVERIFY(errorOf([&] { gradebook(moved.arg("", "ten").toUtf8()); }).contains("“ten”"));
        QVERIFY(errorOf([&] { gradebook("id,overall\n1,2\n"); }).contains("not a Canvas"));
    }

    void noMatchIsGuessed()
    {
        const Gradebook book = gradebook("Student,ID,E (8)\n\"One, Stüdent\",1,\nTwin,2,\nTwin,3,\n"
                                         "Twice,4,\nNamesake,5,\n");
        const ClassWork work = workOf({marked("student one"), marked("Twin"), marked("a", "4"),
                                       marked("b", "4"), marked("Namesake", "99")});
        using enum FillLine::Outcome;
        FillPlan plan = planFill(book, work, {.column = 0});
        QCOMPARE(outcomes(plan), (std::vector{Filled, Doubtful, Doubtful, Doubtful, NoEssay}));
        QCOMPARE(plan.unmatched, (std::vector<std::size_t>{1, 2, 3, 4}));
        plan = planFill(book, work, {.column = 0, .matches = {{2, 1}, {3, 3}, {4, 0}}});
        QCOMPARE(outcomes(plan), (std::vector{NoEssay, NoEssay, Filled, Filled, Filled}));
        plan = planFill(book, work, {.column = 0, .matches = {{1, 1}, {2, 1}}});
        QCOMPARE(plan.edits.size(), 1U);
    }

    void aStudentIsKnownAcrossTheTerm()
    {
        Project project(m_folder.filePath("term.traitmark"), Project::Mode::Create);
        for (const int number : {1, 2}) {
            const QString tag = QString::number(number);
            const qint64 key = addAssignment(project, {.title = tag, .rubric = rubric()});
            const std::vector<Essay> essays{{0, "a", {"Student 10", "moodle" + tag}, "A."},
                                            {0, "b", {"Student 2", "7"}, "B."},
                                            {0, "c", {"Student 2", "8"}, "C."}};
            const qint64 first = addEssays(project, key, essays)[0];
            setMark(project, first, "Ideas", 2 * number);
            setMark(project, first, "Style", 10);
            confirmPoints(project, key, rubric(), proposedPoints(rubric()));
        }
        const Term term = loadTerm(project);
        QCOMPARE(term.students.size(), 3U);
        QVERIFY2(plainCsv(termTable(term))
                     .endsWith("Student 2,8,,2,,Not scored yet,,,\n"
                               "Student 10,moodle1,,1,50,Ready,Marked,2,10\n"
                               "Student 10,moodle1,,2,58.33,Ready,Marked,4,10\n"),
                 plainCsv(termTable(term)));
    }
};

QTEST_GUILESS_MAIN(HandBackTest)
#include "handback_test.moc"
