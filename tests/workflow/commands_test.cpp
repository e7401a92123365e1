#include "core/formats/table.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/workflow/importing.h"
#include "core/workflow/scoring.h"
#include "core/workflow/students.h"
#include "tests/store/small_class.h"
#include "tests/support/support.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

const QString sample = sourcePath("resources/sample");

Outcome score(const QStringList& arguments)
{
    return runTraitmark(QStringList{"score", "--model", "lite"} + arguments);
}

QJsonArray jsonOf(const Outcome& outcome)
{
    return QJsonDocument::fromJson(outcome.output).array();
}

QStringList columnOf(const Table& table, const QString& name)
{
    QStringList cells;
    for (const Row& row : table.rows)
        cells << row.cells[table.require({name})];
    return cells;
}

Essay essayOf(const QString& id, const QString& text, const QString& studentId = {})
{
    return {0, id, {{}, studentId}, text};
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    QString file(const QString& name) const { return m_folder->filePath(name); }

    /// Ten marks, of which the first is 0, on a scale far from the model's.
    QString tenMarks() const
    {
        QByteArray csv = "id,Overall\n";
        for (int i = 1; i <= 10; ++i)
            csv += QString("essay-%1.txt,%2\n").arg(i, 2, 10, QChar('0')).arg((i - 1) % 3).toUtf8();
        return writeFile(file("marks.csv"), csv);
    }

    QString rubric() const
    {
        return writeFile(file("rubric.csv"), "trait,min,max,step,text\nOverall,0,10,1,\n"
                                             "Citations,0,1,1,Sources are cited in MLA style\n");
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void scoreGivesTheAgreedJson()
    {
        const Outcome outcome = score({sample, "--json"});
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.messages));
        QCOMPARE(jsonOf(outcome).size(), QDir(sample).entryList({"*.txt"}).size());
        const QJsonObject first = jsonOf(outcome).at(0).toObject();
        QCOMPARE(first.keys(), (QStringList{"flags", "id", "model", "scores", "student", "words"}));
        QCOMPARE(first["id"], "essay-01.txt");
        QCOMPARE(first["model"], "lite");
        const QJsonObject overall = first["scores"]["overall"].toObject();
        QCOMPARE(overall.keys(), (QStringList{"high", "low", "raw", "score"}));
        QVERIFY(overall["low"].toDouble() <= overall["score"].toDouble());
        QVERIFY(overall["score"].toDouble() <= overall["high"].toDouble());
        QVERIFY(outcome.messages.contains("overall: scored as the model's"));
        QVERIFY(outcome.messages.contains("Provisional: "));
    }

    void herMarksStandAndAProjectAgrees()
    {
        const QStringList options{"--rubric", rubric(), "--marks", tenMarks()};
        const Outcome direct = score(QStringList{sample} + options);
        QVERIFY2(direct.exitCode == 0, qPrintable(direct.messages));
        QVERIFY(direct.messages.contains("Citations: left for you to mark"));
        const Table table = parseTable(direct.output, "output");
        QCOMPARE(columnOf(table, "Overall").first(4), (QStringList{"0", "1", "2", "0"}));
        QCOMPARE(columnOf(table, "Overall source").mid(9, 2), (QStringList{"teacher", "model"}));
        QVERIFY(columnOf(table, "Overall").last().toInt() <= 4);
        QCOMPARE(columnOf(table, "Citations").join(""), "");

        const QString project = file("class.traitmark");
        QCOMPARE(runTraitmark(QStringList{"import", project, sample} + options).exitCode, 0);
        QCOMPARE(score({project}).output, direct.output);
        QCOMPARE(runTraitmark({"export", project, "-o", file("out.xlsx")}).exitCode, 0);
        QVERIFY(readTable(file("out.xlsx")).rows == table.rows);
        QCOMPARE(runTraitmark({"import", project, "--marks", file("out.xlsx")}).output,
                 "Marks: 0 stored.\n");
        const QJsonArray stored = jsonOf(runTraitmark({"export", project, "--json"}));
        QCOMPARE(stored[0]["scores"]["Overall"]["source"], "teacher");
    }

    void badInputsAreNamedAndTheRestScored()
    {
        writeFile(file("in/good.txt"), readFile(sample + "/essay-01.txt"));
        writeFile(file("in/empty.txt"), "");
        writeFile(file("in/russian.txt"),
                  QByteArray("Школьный сад учит детей терпению. ").repeated(20));
        const Outcome outcome = score({file("in"), "--json"});
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY(outcome.messages.contains("empty.txt: "));
        QVERIFY(outcome.messages.contains("russian.txt: Not scored."));
        const QJsonArray essays = jsonOf(outcome);
        QCOMPARE(essays.size(), 2);
        QVERIFY(!essays[0]["scores"].toObject().isEmpty());
        QCOMPARE(essays[1]["scores"], QJsonObject());
        QCOMPARE(score({file("in/empty.txt")}).exitCode, 2);
    }

    void outputNeverReplacesAnInput()
    {
        const QByteArray text = "id,text\n1,Gardens teach patience.\n";
        const QString table = writeFile(file("in/essays.csv"), text);
        QCOMPARE(score({table, "-o", file("in/../in/essays.csv")}).exitCode, 2);
        QCOMPARE(score({file("in"), "-o", table}).exitCode, 2);
        QCOMPARE(score({sample, "--marks", table, "-o", table}).exitCode, 2);
        QCOMPARE(readFile(table), text);
    }

    void aFailedImportLeavesNoProject()
    {
        QCOMPARE(runTraitmark({"import", file("p.traitmark"), file("absent")}).exitCode, 2);
        QVERIFY(QDir(m_folder->path()).isEmpty());
    }

    void importingAgainDoublesNothing()
    {
        ProjectThread store(file("p.traitmark"), Project::Mode::Create);
        const qint64 key = store.call([](Project& p) { return addAssignment(p, schoolGardens()); });
        const auto first =
            importEssays(store, key,
                         std::vector{essayOf("a.txt", "One."), essayOf("b.txt", "Two."),
                                     essayOf("7_1.txt", "Three.", "7")});
        store.call([&](Project& p) { setMark(p, first.added[2], "Ideas", 3); });

        const std::vector again{essayOf("zip/a.txt", "One."), essayOf("zip/b.txt", "Two, revised."),
                                essayOf("7_2.txt", "Three, revised.", "7"),
                                essayOf("copied.txt", "One.")};
        const ImportResult second = importEssays(store, key, again);
        QCOMPARE(second.unchanged, 1);
        QCOMPARE(second.added.size(), 1U);
        QCOMPARE(second.resubmissions.size(), 2U);
        QCOMPARE(second.resubmissions[1].replaces, first.added[2]);
        store.call([&](Project& p) { replaceEssays(p, second.resubmissions); });
        QCOMPARE(importEssays(store, key, again).unchanged, 4);

        const std::vector otherClass{essayOf("a.txt", "Another class's first.")};
        QCOMPARE(importEssays(store, key, otherClass, "8b").added.size(), 1U);
        QCOMPARE(importEssays(store, key, otherClass, "8b").unchanged, 1);
        const auto rows = store.call([&](Project& p) { return listEssays(p, key); });
        QCOMPARE(rows.size(), 5U);
        QCOMPARE(rows[2].marks.at("Ideas"), 3);
        QCOMPARE(rows[4].id, "8b/a.txt");
    }

    void aStudentIsFoundUnderEveryIdAndSpelling()
    {
        Project project(file("p.traitmark"), Project::Mode::Create);
        const auto add = [&](const QString& className, const std::vector<Essay>& essays) {
            return addEssays(project, addAssignment(project, schoolGardens()), essays, className);
        };
        const auto first = add("8a", {{0, "a", {"Student One", "31"}},
                                      {0, "b", {"Student Two", "32"}},
                                      {0, "twin", {"Student Two", "33"}}});
        add("8a", {{0, "Moodle", {"Student One", "71"}}, {0, "either", {"Student Two", "72"}}});
        add("8a", {{0, "Canvas", {"onestudent", "9"}}, {0, "Teams", {"One, Stüdent", ""}}});
        add("8a",
            {{0, "renamed", {"Student I", "9"}}, {0, "Student One draft.docx"}, {0, "x.txt"}});
        add("8b", {{0, "moved", {"Student One", "31"}}});
        add("9c", {{0, "namesake", {"Student One", "5"}}, {0, "stranger", {"Student Six", "6"}}});
        const auto found = [&](qint64 essay) {
            QStringList ids;
            for (const StudentsEssay& each : essaysOfStudent(project, essay))
                ids << each.essay.id + (each.likely ? "" : "?");
            return ids.join(u' ');
        };
        QCOMPARE(found(first[0]), "a Moodle Canvas Teams renamed Student One draft.docx? moved "
                                  "namesake?");
        QCOMPARE(found(first[1]), "b twin? either?");
    }

    void aResubmissionWaitsForHerWord()
    {
        const QStringList import{"import", file("p.traitmark"), file("in")};
        writeFile(file("in/a.txt"), "A first try.");
        QCOMPARE(runTraitmark(import).output, "Essays: 1 added, 0 replaced, 0 already there.\n");
        writeFile(file("in/a.txt"), "A second try.");
        QCOMPARE(runTraitmark(import).exitCode, 1);
        QCOMPARE(runTraitmark(import + QStringList{"--replace"}).output,
                 "Essays: 0 added, 1 replaced, 0 already there.\n");
    }

    void theSamplesLabelsAreNotMarks()
    {
        ProjectThread store(file("p.traitmark"), Project::Mode::Create);
        const qint64 key = addSampleClass(store);
        const ClassFit fit = fitScores(store, readClass(store, key, *Scorer::open("lite")));
        QCOMPARE(fit.traits.at("overall").marks, 0);
        const EssayRow row = store.call([&](Project& p) { return listEssays(p, key).at(0); });
        QVERIFY(row.standing("overall")->provisional);
        QVERIFY(!store.call([&](Project& p) { return listRatings(p, key).empty(); }));
    }

    void aStandardCarriesUntilItsEssaysAreRemoved()
    {
        const QString project = file("p.traitmark");
        runTraitmark({"import", project, sample, "--rubric", rubric(), "--marks", tenMarks()});
        const Outcome next = runTraitmark({"import", project, sample + "/essay-12.txt",
                                           "--assignment", "Next", "--carry", "sample"});
        QVERIFY2(next.exitCode == 0, qPrintable(next.messages));

        ProjectThread store(project);
        const auto scorer = Scorer::open("lite");
        const auto scoreOf = [&](qint64 assignment, std::size_t essay) {
            const auto rows = store.call([&](Project& p) { return listEssays(p, assignment); });
            return rows.at(essay).scores.traits.at("Overall");
        };
        fitScores(store, readClass(store, 1, *scorer));
        const ClassReadings readings = readClass(store, 2, *scorer);
        QCOMPARE(fitScores(store, readings).worthMarking.size(), 1U);
        QCOMPARE(scoreOf(2, 0).raw, scoreOf(1, 11).raw);
        QVERIFY(!scoreOf(2, 0).provisional);

        removeAssignment(store, 1);
        fitScores(store, readings);
        QVERIFY(scoreOf(2, 0).provisional);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
