#include "core/domain/error.h"
#include "core/store/backups.h"
#include "core/store/project_thread.h"
#include "tests/store/small_class.h"
#include "tests/support/support.h"

#include <QRandomGenerator>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;
using Source = Standing::Source;

class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsStoredComesBack()
    {
        SmallClass c;
        c.score(c.scored(1, 3));
        setComment(c.project, c.essays[1], "=أحسنت");

        Project reopened(c.path);
        Assignment expected = schoolGardens();
        expected.key = c.assignment;
        QVERIFY(listAssignments(reopened) == std::vector{expected});
        Essay essay = numberedEssays(2)[1];
        essay.key = c.essays[1];
        QVERIFY(loadEssay(reopened, essay.key) == essay);
        const EssayRow row{.key = essay.key,
                           .id = "2.txt",
                           .student = {"Student 2", "002"},
                           .className = "Period 1",
                           .attributes = {{"grade", "8"}},
                           .scores = c.scored(1, 3).scores,
                           .seenInTraining = true,
                           .comment = "=أحسنت"};
        QVERIFY(listEssays(reopened, c.assignment).at(1) == row);
        QCOMPARE(listClasses(reopened), QStringList{"Period 1"});
    }

    void aProjectOfFormat1Opens()
    {
        const QTemporaryDir folder;
        Project project(writeFile(folder.filePath("old.traitmark"),
                                  readFile(sourcePath("tests/store/fixtures/format-1.traitmark"))));
        QVERIFY(listAssignments(project).at(0).rubric == schoolGardens().rubric);
        const std::vector<EssayRow> rows = listEssays(project, 1);
        QCOMPARE(rows.size(), 3U);
        QVERIFY((rows[0].marks == Marks{{"Ideas", 4}}));
        QCOMPARE(rows[0].comment, "Well argued.");
        QCOMPARE(ratingHistory(project, rows[0].key).size(), 2U);
        QVERIFY((rows[1].standing("Ideas") == Standing{2, Source::Accepted}));
        QCOMPARE(rows[1].scores.flags.at(0).kind, "too_short");
        QVERIFY((rows[2].finals == Marks{{"Ideas", 3}, {"Grammar", 1}}));
        QCOMPARE(loadEssay(project, rows[2].key).text, numberedEssays(3)[2].text);

        // A released script must not change: a new project is made as the old one was migrated.
        const QString schema = "SELECT sql FROM sqlite_schema ORDER BY name";
        QCOMPARE(project.texts(schema), SmallClass().project.texts(schema));
    }

    void aMarkKeepsItsHistory()
    {
        SmallClass c;
        for (const auto level : {std::optional(0.0), {0.0}, {1.5}, std::optional<double>()})
            setMark(c.project, c.essays[0], "grammar", level);
        const auto history = ratingHistory(c.project, c.essays[0]);
        QCOMPARE(history.size(), 3U);
        QCOMPARE(history[0].level, 0.0);
        QCOMPARE(history[1].level, 1.5);
        QVERIFY(!history[2].level);
        QVERIFY(c.row(0).marks.empty());
    }

    void oneBadRatingStoresNone()
    {
        SmallClass c;
        const std::vector<Rating> ratings{{c.essays[0], "Ideas", 2}, {c.essays[1], "Ideas", 2.5}};
        QCOMPARE(errorOf([&] { addRatings(c.project, ratings); }),
                 "2.5 is not a level of \"Ideas\".");
        QVERIFY(listRatings(c.project, c.assignment).empty());
    }

    void peopleOutrankTheModel()
    {
        SmallClass c;
        const qint64 essay = c.essays[0];
        c.score(c.scored(0, 2));
        QVERIFY((c.row(0).standing("Ideas") == Standing{2, Source::Model, true}));
        QVERIFY(!c.row(0).standing("Grammar"));

        acceptScores(c.project, c.essays);
        c.score(c.scored(0, 3));
        QVERIFY((c.row(0).standing("Ideas") == Standing{2, Source::Accepted}));
        QVERIFY(trainingMarks(c.project, c.assignment).empty());

        addRatings(c.project,
                   std::vector<Rating>{
                       {essay, "Ideas", 3, raterNamed(c.project, "Rater 1")},
                       {essay, "Ideas", 4, raterNamed(c.project, "Rater 2")},
                       {essay, "Ideas", 1, raterNamed(c.project, "Labels", Rater::Kind::Model)}});
        QVERIFY((c.row(0).standing("Ideas") == Standing{3.5, Source::Raters}));

        setMark(c.project, essay, "Ideas", 1);
        QVERIFY((c.row(0).standing("Ideas") == Standing{1, Source::Teacher}));
        QCOMPARE(trainingMarks(c.project, c.assignment).at(essay).at("Ideas"), 1);

        withdrawAcceptance(c.project, c.essays);
        QVERIFY(c.row(0).accepted.empty());
    }

    void acceptancesComeBackAsTheyWere()
    {
        SmallClass c;
        c.score(c.scored(0, 2));
        c.score(c.scored(1, 2));
        acceptScores(c.project, c.essays);
        const std::vector<Acceptance> before = listAcceptances(c.project, c.essays);
        QCOMPARE(before.size(), 2U);
        withdrawAcceptance(c.project, c.essays);
        c.score(c.scored(0, 3));
        replaceEssay(c.project, c.essays[1], {.text = "A second try."});
        setAcceptances(c.project, c.essays, before);
        QVERIFY(listAcceptances(c.project, c.essays) == std::vector{before[0]});
    }

    void essaysMoveToAnotherClassWithTheirStudents()
    {
        SmallClass c;
        moveToClass(c.project, {{c.essays[1], "Period 2"}, {99, "Period 3"}});
        QCOMPARE(listClasses(c.project), (QStringList{"Period 1", "Period 2"}));
        QCOMPARE(essaysOfClass(c.project, "Period 2"), std::vector{c.essays[1]});
        QVERIFY((c.row(1).student == Student{"Student 2", "002"}));
        moveToClass(c.project, {{c.essays[1], ""}});
        QCOMPARE(listClasses(c.project), QStringList{"Period 1"});
        QCOMPARE(c.project.integer("SELECT count(*) FROM students"), 3);
    }

    void eachModelKeepsItsScores()
    {
        SmallClass c;
        c.score(c.scored(0, 2, "lite"));
        c.score(c.scored(0, 3, "starter"));
        QCOMPARE(listModels(c.project, c.assignment), (QStringList{"starter", "lite"}));
        QCOMPARE(c.row(0).scores.model, "starter");
        QCOMPARE(listEssays(c.project, c.assignment, "lite")[0].scores.traits.at("Ideas").level, 2);
    }

    void aRubricChangeIsAnnouncedAndUndone()
    {
        SmallClass c;
        setMark(c.project, c.essays[0], "Ideas", 4);
        setMark(c.project, c.essays[0], "Grammar", 1);
        const Assignment before = loadAssignment(c.project, c.assignment);
        Assignment after = before;
        after.rubric.traits[0].scale = *Scale::even(1, 6, 1);
        after.rubric.traits[1].name = "Usage";
        const TraitRenames renames{{"Usage", "Grammar"}};

        QVERIFY((ratingsSetAsideBy(c.project, after, renames) ==
                 std::map{std::pair(QString("Ideas"), 1)}));
        saveAssignment(c.project, after, renames);
        QVERIFY((c.row(0).marks == Marks{{"Usage", 1}}));
        c.score(c.scored(0, 2));
        QVERIFY2(c.row(0).scores.traits.empty(), "It was made on the old scale.");

        saveAssignment(c.project, before);
        QVERIFY((c.row(0).marks == Marks{{"Ideas", 4}, {"Grammar", 1}}));
    }

    void aResubmissionKeepsMarksButNotScores()
    {
        SmallClass c;
        const ScoredEssay ofFirstDraft = c.scored(0, 2);
        c.score(ofFirstDraft);
        acceptScores(c.project, c.essays);
        setMark(c.project, c.essays[0], "Grammar", 1);

        replaceEssay(c.project, c.essays[0], {.text = "A second try."});
        c.score(ofFirstDraft);
        QCOMPARE(loadEssay(c.project, c.essays[0]).text, "A second try.");
        QVERIFY(!c.row(0).standing("Ideas"));
        QCOMPARE(c.row(0).marks.at("Grammar"), 1);
        QVERIFY(c.row(0).marksOutdated);
        QVERIFY(trainingMarks(c.project, c.assignment).empty());

        setMark(c.project, c.essays[0], "Grammar", 1);
        QVERIFY(!c.row(0).marksOutdated);
    }

    void anErasedStudentLeavesNoTrace()
    {
        SmallClass c;
        const qint64 next = addAssignment(c.project, schoolGardens());
        const auto later = addEssays(c.project, next, numberedEssays(2), "Period 1");
        replaceEssay(c.project, c.essays[1], {.text = "Zucchini " + QString(9000, 'z')});
        setComment(c.project, c.essays[1], "Marrow");
        ScoredEssay classmate = c.scored(0, 2);
        classmate.scores.flags.push_back({"near_duplicate", "Nearly the same as Student 2."});
        c.score(classmate);
        saveSetting(c.project, c.assignment, "derived/map", "points");
        saveSetting(c.project, c.assignment, "points", "kept");

        renameStudents(c.project, {{later[1], "Student 2, in full"}});
        QVERIFY((loadEssay(c.project, later[1]).student == Student{"Student 2, in full", "002"}));

        const std::vector theirs{c.essays[1], later[1]};
        QCOMPARE(eraseEssays(c.project, theirs).size(), 3);
        const QByteArray file = readFile(c.path);
        QVERIFY(file.contains("Student 3"));
        QVERIFY(c.row(0).scores == c.scored(0, 2).scores);
        for (const char* trace : {"Student 2", "number 2", "Zucchini", "zzzz", "Marrow"})
            QVERIFY2(!file.contains(trace), trace);
        QCOMPARE(loadSetting(c.project, c.assignment, "derived/map"), "");
        QCOMPARE(loadSetting(c.project, c.assignment, "points"), "kept");

        eraseAssignment(c.project, c.assignment);
        QCOMPARE(listAssignments(c.project).size(), 1U);
    }

    void restoringCanItselfBeUndone()
    {
        SmallClass c;
        setMark(c.project, c.essays[0], "Ideas", 2);
        c.score(c.scored(1, 2));
        const auto before = listEssays(c.project, c.assignment);
        backUpIfDue(c.project);
        backUpIfDue(c.project);
        QCOMPARE(listBackups(c.path).size(), 1U);
        setMark(c.project, c.essays[0], "Ideas", 3);

        restoreBackup(c.project, listBackups(c.path)[0].path);
        QVERIFY(listEssays(c.project, c.assignment) == before);
        restoreBackup(c.project, listBackups(c.path)[0].path);
        QCOMPARE(c.row(0).marks.at("Ideas"), 3);
    }

    void marksSurviveAnyOrderOfChangesAndRestores()
    {
        SmallClass c;
        QRandomGenerator random(9);
        std::vector<Marks> marks(c.essays.size());
        std::pair saved(backUp(c.project, "start"), marks);
        for (int step = 0; step < 100; ++step) {
            const std::size_t essay = random.bounded(3);
            const int choice = random.bounded(30);
            if (choice == 0) {
                saved = {backUp(c.project, "chosen"), marks};
            } else if (choice == 1) {
                restoreBackup(c.project, saved.first);
                marks = saved.second;
            } else if (choice < 5) {
                saveAssignment(c.project, {c.assignment, "Other", {}, {"", {{"Style"}}}});
                saveAssignment(c.project, {c.assignment, "Gardens", {}, schoolGardens().rubric});
            } else if (choice < 10) {
                setMark(c.project, c.essays[essay], "Ideas", {});
                marks[essay].erase("Ideas");
            } else {
                const QString trait = choice % 2 == 0 ? "Ideas" : "Grammar";
                setMark(c.project, c.essays[essay], trait,
                        marks[essay][trait] = random.bounded(1, 3));
            }
            for (std::size_t i = 0; i < marks.size(); ++i)
                QVERIFY2(c.row(i).marks == marks[i], QByteArray::number(step));
        }
    }

    void backupsRollButOneBeforeAMigrationStays()
    {
        SmallClass c;
        backUp(c.project, "format-1");
        for (int i = 0; i < 12; ++i)
            backUp(c.project);
        QCOMPARE(listBackups(c.path).size(), 11U);
        QVERIFY(listBackups(c.path).back().path.endsWith("format-1.traitmark"));
        clearBackups(c.path);
        QVERIFY(!QFileInfo::exists(c.path + "-backups"));
    }

    void theThreadFinishesItsTasksInOrder()
    {
        SmallClass c;
        {
            ProjectThread store(c.path);
            for (const double level : {1, 2, 3})
                store.post([&, level](Project& p) { setMark(p, c.essays[0], "Ideas", level); });
        }
        QVERIFY(c.project.changedElsewhere());
        QVERIFY(!c.project.changedElsewhere());
        QCOMPARE(c.row(0).marks.at("Ideas"), 3);
    }

    void theThreadHandsFailuresBack()
    {
        const QTemporaryDir folder;
        ProjectThread store(writeFile(folder.filePath("notes.traitmark"), "Buy chalk."));
        QString message;
        store.post(listAssignments)
            .then(this, [](const std::vector<Assignment>&) {})
            .onFailed(this, [&](const std::exception& error) { message = error.what(); });
        QTRY_VERIFY(message.endsWith("This file is not a Traitmark project."));
        QCOMPARE(errorOf([&] { store.call(listAssignments); }), message);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
