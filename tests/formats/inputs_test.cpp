#include "core/formats/essay_reader.h"
#include "core/formats/marks_reader.h"
#include "core/formats/rubric_reader.h"
#include "core/formats/zip.h"
#include "tests/support/support.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

QStringList idsOf(const EssayBatch& batch)
{
    QStringList ids;
    for (const Essay& essay : batch.essays)
        ids.append(essay.id);
    return ids;
}

/// "Trait: 1 Name Description|2 ...", for each trait.
QStringList outline(const Rubric& rubric)
{
    QStringList traits;
    for (const Trait& trait : rubric.traits) {
        QStringList levels;
        for (const double value : trait.scale.levels()) {
            const LevelText text =
                trait.levels.contains(value) ? trait.levels.at(value) : LevelText();
            levels.append(
                QString("%1 %2 %3").arg(value).arg(text.name, text.description).simplified());
        }
        traits.append(trait.name + ": " + levels.join(u'|'));
    }
    return traits;
}

/// Files as "path=content", or just a path.
std::vector<ZipEntry> entriesOf(const QStringList& files)
{
    std::vector<ZipEntry> entries;
    for (const QString& file : files)
        entries.push_back({file.section(u'=', 0, 0),
                           file.contains(u'=') ? file.section(u'=', 1).toUtf8() : "Words."});
    return entries;
}

void addDownload(const char* name, const QStringList& files, const QStringList& essays)
{
    QTest::newRow(name) << files << essays;
}

} // namespace

class InputsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString write(const QString& name, const QByteArray& bytes)
    {
        return writeFile(m_folder->filePath(name), bytes);
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aFolderGivesItsEssaysAndNamesTheRest()
    {
        for (const char* name : {"essay 10.txt", "Essay 2.txt", "b/é.md", "~$lock.docx", "._a.txt",
                                 "Thumbs.db", "__MACOSX/a.txt", "prompt.txt", "photo.png"})
            write(name, "Words.");
        write("empty.txt", "");
        write("marks.csv", "id,overall\n1,2\n");
        write("scheme.csv", "trait,min,max,step,text\noverall,1,4,1,All of it\n");
        QFile::link(m_folder->path(), m_folder->filePath("b/loop"));
        const EssayBatch batch = readEssays({m_folder->path(), m_folder->filePath("gone.txt")});
        QCOMPARE(idsOf(batch), (QStringList{"b/é.md", "Essay 2.txt", "essay 10.txt"}));
        const QStringList causes{"empty",    "no column “text”", "picture",
                                 "a prompt", "a rubric",         "no such"};
        QCOMPARE(std::ssize(batch.problems), causes.size());
        for (qsizetype i = 0; i < causes.size(); ++i)
            QVERIFY2(batch.problems[i].cause.contains(causes[i]),
                     qPrintable(batch.problems[i].cause));
    }

    void aTableGivesAnEssayARow()
    {
        const QString path =
            write("t.csv", "Essay ID,Student,Text,grade\n007,Student 1,\"A.\nB.\",9\n"
                           "8,,,9\n007,,Again.,9\n");
        const EssayBatch batch = readEssays({path});
        QCOMPARE(batch.essays,
                 (std::vector<Essay>{{0, "007", {"Student 1", ""}, "A.\n\nB.", {{"grade", "9"}}}}));
        QCOMPARE(batch.problems.size(), 2U);
        QCOMPARE(batch.problems[1].source, path + ", row 4");
    }

    void twoInputsNeverShareAnId()
    {
        const QString second = write("b/1.txt", "Two.");
        write("a/1.txt", "One.");
        QCOMPARE(idsOf(readEssays({m_folder->filePath("a"), m_folder->filePath("b")})),
                 (QStringList{"1.txt", second}));
    }

    void zipsStayInMemoryAndNestOnlySoDeep()
    {
        const QByteArray inner = zipOf({{"a.txt", "A."}, {"more.zip", zipOf({{"b.txt", "B."}})}});
        const EssayBatch batch =
            readEssays({write("in/all.zip", zipOf({{"../out.txt", "Out."}, {"one.zip", inner}}))});
        QCOMPARE(idsOf(batch), (QStringList{"../out.txt", "one.zip/a.txt"}));
        QVERIFY(batch.problems.at(0).cause.contains("too deep"));
        QVERIFY(!QFile::exists(m_folder->filePath("out.txt")));
    }

    void namesInZipsKeepTheirAccents()
    {
        // An ASCII name is not marked as Unicode, and nor is what takes its place.
        QByteArray zip = zipOf({{"macOS..txt", "A."}, {"Windows.txt", "B."}, {"مدرسة.txt", "C."}});
        zip.replace("macOS.", "Ame\u0301l").replace("Windows", "Zo\x89 S\x9Bn");
        QCOMPARE(idsOf(readEssays({write("all.zip", zip)})),
                 (QStringList{"Amél.txt", "Zoë Søn.txt", "مدرسة.txt"}));
    }

    void bulkDownloadsNameTheirStudents_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QStringList>("essays");
        addDownload("Canvas",
                    {"onestudent_LATE_101_9001_my_2_essay.txt", "LATE_anon_103_9003_a.txt",
                     "twostudent_102_text.html=<h1>Essay: One: Student Two</h1><div>Typed.</div>"},
                    {"|103|Words.", "onestudent|101|Words.", "Student Two|102|Typed."});
        addDownload("Moodle",
                    {"Student 1_31_assignsubmission_file/prompt.txt",
                     "Student 2_32_assignsubmission_onlinetext_/onlinetext.html",
                     "Student 3_33_assignsubmission_file_a.txt"},
                    {"Student 1|31|Words.", "Student 2|32|Words.", "Student 3|33|Words."});
        const QString attempt = "My_Essay_s_1_attempt_2024-09-2";
        addDownload("Blackboard",
                    {attempt + "3-10-00-00.txt", attempt + "3-10-00-00_a.txt",
                     attempt + "4-09-00-00.txt=Name: Student 1 (s_1)\r\nAssignment: My Essay",
                     attempt + "4-09-00-00_a.txt=Later."},
                    {"Student 1|s_1|Later."});
        addDownload("Brightspace",
                    {"index.html", "397-255 - Student 1 - Sep 24, 2024 926 PM/a.txt=Later.",
                     "397-255 - Student 1 - Sep 24, 2024 1105 AM/a.txt"},
                    {"Student 1|397|Later."});
        addDownload("Schoology",
                    {"One, Student - 77/Revision 9 - On time/a.txt",
                     "One, Student - 77/Revision 10 - Late/a.txt=Later."},
                    {"One, Student|77|Later."});
        addDownload("Teams",
                    {"Submitted files/Student 1/Essay/Version 1/a.txt",
                     "Submitted files/Student 1/Essay/Version 2/a.txt=Later.",
                     "Submitted files/Student 2/Essay/a.txt"},
                    {"Student 1||Later.", "Student 2||Words."});
        addDownload("Classroom", {"Student 1 - Gardens.txt", "Student 2 - Gardens.txt", "x.txt"},
                    {"Student 1||Words.", "Student 2||Words.", "||Words."});
        addDownload("lookalikes",
                    {"Essay - Student 1.txt", "Essay - Student 2.txt", "a_2024_101_draft.txt",
                     "b_2024_101_draft.txt"},
                    QStringList(4, "||Words."));
    }

    void bulkDownloadsNameTheirStudents()
    {
        QFETCH(const QStringList, files);
        QFETCH(const QStringList, essays);
        for (const ZipEntry& entry : entriesOf(files))
            write("unpacked/" + entry.path, entry.bytes);
        const EssayBatch batch = readEssays({write("all.zip", zipOf(entriesOf(files)))});
        QStringList found;
        for (const Essay& essay : batch.essays)
            found.append(essay.student.name + u'|' + essay.student.id + u'|' + essay.text);
        QCOMPARE(found, essays);
        QVERIFY(batch.problems.empty());
        QCOMPARE(readEssays({m_folder->filePath("unpacked")}).essays, batch.essays);
    }

    void marksFindTheirEssays()
    {
        const std::vector<Essay> essays{{.id = "007.docx"},
                                        {.id = "a/x.txt"},
                                        {.id = "b/x.txt", .student = {"Stüdent One", "55"}}};
        const auto read = [&](const QByteArray& rows) {
            return readMarks(write("m.csv", "ID;Overall;Organisation;note\n" + rows),
                             defaultRubric(), essays);
        };
        const MarksOfEssays found = read("7;3,0;;hm\nx;1;1\nOne, Student;-;6\n9;1;1\n");
        QCOMPARE(found.marks, (std::vector<Marks>{{{"overall", 3}}, {}, {{"organization", 6}}}));
        QVERIFY(found.problems.at(0).cause.contains("more than one"));
        QVERIFY(found.problems.at(1).cause.contains("No essay"));
        QVERIFY(errorOf([&] { read("7;2,5\n"); }).contains("row 2: “2,5” is not a level"));
        QVERIFY(errorOf([&] { read("7;2\n007;3\n"); }).contains("row 3: An earlier row"));
    }

    void theModelsScoresDoNotComeBackAsMarks()
    {
        const std::vector<Essay> essays{{.id = "a"}, {.id = "b"}};
        const QString path =
            write("s.csv", "id,overall,overall source\na,3,model (accepted)\nb,4,teacher\n");
        const MarksOfEssays found = readMarks(path, defaultRubric(), essays);
        QCOMPARE(found.marks, (std::vector<Marks>{{}, {{"overall", 4}}}));
        QCOMPARE(found.problems.size(), 1U);
    }

    void everyRubricLayoutIsRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& expected) {
            QTest::newRow(name) << bytes << expected;
        };
        add("traits",
            "trait;min;max;step;text\nIdeas;1;2;0,5;\"All\nScore 2: Rich\nand deep\n1 - Thin\"",
            "Ideas: 1 Thin|1.5|2 Rich and deep");
        add("traits and their total", "trait,min,max\nIdeas,1,2\nTotal,1,2", "Ideas: 1|2");
        add("grid",
            "Essay rubric\nCriteria,Good (10 pts),0 - Poor,Score\nIdeas (50%),Rich,Thin,\nTotal,,,",
            "Ideas: 0 Poor Thin|10 Good Rich");
        add("wide brackets and remarks",
            "Criteria,Good（２）,Poor（１）,Remarks\nIdeas,Rich,Thin,Seen",
            "Ideas: 1 Poor Thin|2 Good Rich");
        add("two header rows", "\tGood\tPoor\n\t18-20\t5\nIdeas\tRich\tThin",
            "Ideas: 5 Poor Thin|20 Good Rich");
        add("names only", ",Exemplary,Developing,Beginning\nIdeas,Rich,Some,Thin",
            "Ideas: 1 Beginning Thin|2 Developing Some|3 Exemplary Rich");
        add("points in cells", "Criteria,A,B\nIdeas,Makes 3 points well (15 pts),0 points: Thin",
            "Ideas: 0 B Thin|15 A Makes 3 points well");
        add("Canvas",
            "Rubric Name,Criteria Name,Criteria Description,Criteria Enable Range,Rating Name,"
            "Rating Description,Rating "
            "Points\nR,Ideas,All,false,Full,Rich,20,Half,,15,None,Thin,0,,,",
            "Ideas: 0 None Thin|15 Half|20 Full Rich");
    }

    void everyRubricLayoutIsRead()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expected);
        const Rubric rubric = readRubric(write("r.csv", bytes));
        QCOMPARE(outline(rubric), QStringList{expected});
        QCOMPARE(parsePastedRubric(bytes).traits, rubric.traits);
        writeRubric(m_folder->filePath("saved.xlsx"), rubric);
        QCOMPARE(readRubric(m_folder->filePath("saved.xlsx")).traits, rubric.traits);
    }

    void aSavedRubricReadsBack()
    {
        const QStringList texts{"Rich, and “deep”", "=1+1",       "الأفكار",
                                "a; b | c",         "Two\nlines", "007"};
        QRandomGenerator random(3);
        const auto any = [&] { return texts[random.bounded(texts.size())]; };
        for (int round = 0; round < 45; ++round) {
            Rubric rubric;
            for (int count = random.bounded(1, 4); count > 0; --count) {
                std::vector<double> points{random.bounded(-4, 4) / 2.0};
                for (int more = random.bounded(1, 6); more > 0; --more)
                    points.push_back(points.back() + random.bounded(1, 3) / 4.0);
                Trait trait{any().simplified() + QString::number(count), any(),
                            *Scale::ofPoints(points)};
                trait.levels[points[random.bounded(int(points.size()))]] = {"Good", any()};
                rubric.traits.push_back(trait);
            }
            const QString path =
                m_folder->filePath(QStringList{"r.csv", "r.tsv", "r.xlsx"}[round % 3]);
            writeRubric(path, rubric);
            QCOMPARE(readRubric(path).traits, rubric.traits);
        }
    }

    void aTablePastedFromADocumentKeepsItsCells()
    {
        const Rubric rubric = parsePastedRubric(
            "2\n1\nIdeas", "<table><tr><td><td><p>2</p><td>1<tr><td><p>Ideas</p><p>All</p>"
                           "<td>Rich<td>Thin</table>After");
        QCOMPARE(outline(rubric), QStringList{"Ideas: 1 Thin|2 Rich"});
        QCOMPARE(rubric.traits[0].description, "All");
    }

    void doubtfulRubricsAreRefused()
    {
        const auto error = [](const QString& text) {
            return errorOf([&] { parsePastedRubric(text); });
        };
        QVERIFY(error("trait,min,max,step\na,1,4,2").contains("row 2: “a” needs a min"));
        QVERIFY(error("trait,min,max\na,1,4\nA,1,4").contains("already a trait"));
        QVERIFY(error(",Red,Blue\nIdeas,a,b").contains("what “Red” is worth"));
        QVERIFY(error("Just a sentence.").contains("not a rubric"));
        QVERIFY(errorOf([] { readRubric("nothing"); }).contains("english-learners"));
    }

    void templatesDescribeEveryWholeLevel()
    {
        QCOMPARE(readRubric({}), defaultRubric());
        QCOMPARE(rubricTemplates().size(), 4U);
        for (const RubricTemplate& each : rubricTemplates()) {
            QCOMPARE(readRubric(each.name), each.rubric);
            QVERIFY(each.rubric.find("overall"));
            for (const Trait& trait : each.rubric.traits)
                QCOMPARE(double(trait.levels.size()), trait.scale.max());
        }
    }
};

QTEST_GUILESS_MAIN(InputsTest)
#include "inputs_test.moc"
