#include "core/rounds/packet.h"
#include "tests/rounds/rated_class.h"

#include <QTest>
#include <set>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

void rateInPacket(const QString& path, double ideas)
{
    Project packet(path);
    const Round round = packetRound(packet);
    for (Task task : round.tasks) {
        task.marks = {{"Ideas", ideas}, {"Grammar", 0}};
        saveTask(packet, round.key, task);
    }
}

} // namespace

class RoundsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPlanLinksAllRatersAndIsEven()
    {
        for (std::size_t raters = 1; raters <= 9; ++raters) {
            for (const double share : {0.0, 0.1, 0.5, 1.0}) {
                const auto shares = shareOut(50, raters, share);
                std::map<std::size_t, std::set<std::size_t>> readers;
                std::size_t readings = 0;
                for (std::size_t rater = 0; rater < raters; ++rater) {
                    for (const std::size_t essay : shares[rater])
                        readings += readers[essay].insert(rater).second;
                }
                QCOMPARE(readers.size(), 50U);
                QCOMPARE(readings, 50 + countRatedTwice(50, raters, share));
                const auto [least, most] = std::ranges::minmax(shares, {}, std::ranges::size);
                QVERIFY(most.size() - least.size() <= 2);
                std::set<std::size_t> linked{0};
                for (std::size_t pass = 0; pass < raters; ++pass) {
                    for (const auto& [essay, pair] : readers) {
                        if (linked.contains(*pair.begin()) || linked.contains(*pair.rbegin()))
                            linked.insert(pair.begin(), pair.end());
                    }
                }
                QCOMPARE(linked.size(), raters);
            }
        }
        QCOMPARE(countRatedTwice(50, 3, 0.2), 10U);
    }

    void theRuleMakesTheFinalScore_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<double>("onTheScale");
        QTest::newRow("mean") << "mean" << "2.5 - -" << "2.5 3 -" << 2.5;
        QTest::newRow("sum") << "sum" << "5 - -" << "5 6 -" << 2.5;
        QTest::newRow("adjudicated") << "adjudicated" << "2 - -" << "2 3 -" << 2.0;
    }

    void theRuleMakesTheFinalScore()
    {
        QFETCH(QString, rule);
        RatedClass c;
        RoundPlan plan = everyEssayTwice;
        plan.rule.kind = FinalRule::kindNamed(rule);
        c.start(plan);
        c.rate("Rater A", 0, 2);
        c.rate("Rater B", 0, 3);
        c.rate("Rater A", 1, 1);
        c.rate("Rater B", 1, 4);
        c.rate("Rater A", 2, 4);
        QTEST(c.finalIdeas(), "before");
        QVERIFY(!c.row(1).finals.contains("Ideas"));
        QCOMPARE(referralsOf(c.round()).size(), 1U);
        QCOMPARE(referralsOf(c.round())[0].disputedTraits, QStringList{"Ideas"});

        adjudicate(c.project, c.key, c.essays[1], "Ideas", 3);
        QVERIFY(!referralsOf(c.round())[0].awaitsRuling());
        QTEST(c.finalIdeas(), "after");
        QTEST(trainingMarks(c.project, c.assignment)[c.essays[0]]["Ideas"], "onTheScale");
        QVERIFY(c.row(1).marks.empty());
    }

    void aCodeGoesToTheLeadAndIsNoScore()
    {
        RatedClass c;
        c.start(everyEssayTwice);
        c.rate("Rater A", 0, 1, Code::OffTopic);
        c.rate("Rater B", 2, 1, Code::Urgent);
        QVERIFY(listRatings(c.project, c.assignment).empty());
        const auto referrals = referralsOf(c.round());
        QCOMPARE(referrals.size(), 2U);
        QCOMPARE(referrals[0].essay, c.essays[2]);
    }

    void knownEssaysTestRatersAndDoNotCount()
    {
        RatedClass c(6);
        RoundPlan plan = everyEssayTwice;
        plan.roles = {{c.essays[0], EssayRole::Anchor},
                      {c.essays[1], EssayRole::Practice},
                      {c.essays[2], EssayRole::Check}};
        QVERIFY(errorOf([&] { c.start(plan); }).startsWith("Mark every trait of 1.txt"));
        QVERIFY(listRounds(c.project, c.assignment).empty());
        for (const auto& [essay, role] : plan.roles) {
            setMark(c.project, essay, "Ideas", 3);
            setMark(c.project, essay, "Grammar", 1);
        }
        c.start(plan);
        QCOMPARE(c.tasksOf("Rater A").front().essay, c.essays[1]);
        c.rate("Rater A", 1, 4);
        c.rate("Rater A", 2, 2);
        const RaterProgress progress = progressOf(c.round())[0];
        QCOMPARE((std::vector{progress.assigned, progress.done, progress.movable, progress.checked,
                              progress.checksMatched}),
                 (std::vector{5, 2, 3, 2, 1}));
        QCOMPARE(progress.secondsPerEssay, 30);
        QVERIFY(c.round().ratings.empty());
    }

    void aRoundFreezesItsRubricAndModel()
    {
        RatedClass c;
        c.score(c.scored(0, 4));
        c.score(c.scored(1, 2));
        c.start({.name = "Spring", .raters = {"Rater A"}, .modelReadsSecond = true});
        c.score(c.scored(0, 1));
        c.rate("Rater A", 1, 3);
        QCOMPARE(c.row(1).finals.at("Ideas"), 3);

        Assignment changed = loadAssignment(c.project, c.assignment);
        changed.rubric.traits[0].scale = *Scale::even(10, 20, 5);
        saveAssignment(c.project, changed);
        c.rate("Rater A", 0, 1);
        QCOMPARE(referralsOf(c.round()).at(0).essay, c.essays[0]);
        QVERIFY(!c.row(1).finals.contains("Ideas"));
    }

    void workIsReassignedAndRequeued()
    {
        RatedClass c;
        c.start(everyEssayTwice);
        const qint64 a = raterNamed(c.project, "Rater A");
        c.rate("Rater A", 0, 1);
        c.rate("Rater B", 0, 4);
        QCOMPARE(reassign(c.project, c.key, a, "Rater B", 9), 0);
        QCOMPARE(reassign(c.project, c.key, a, "Rater C", 1), 1);
        QCOMPARE(c.tasksOf("Rater A").size(), 2U);

        QCOMPARE(setRaterAside(c.project, c.key, a), 0);
        QCOMPARE(c.tasksOf("Rater C").size(), 3U);
        QCOMPARE(c.row(0).finals.at("Ideas"), 4);
        reinstateRater(c.project, c.key, a);
        QCOMPARE(referralsOf(c.round()).size(), 1U);

        addEssays(c.project, c.assignment, std::vector<Essay>{{.id = "late", .text = "At last."}});
        QCOMPARE(lateEssays(c.project, c.key).size(), 1U);
        assignLateEssays(c.project, c.key);
        QVERIFY(lateEssays(c.project, c.key).empty());
        eraseAssignment(c.project, c.assignment);
        QCOMPARE(c.project.integer("SELECT count(*) FROM tasks"), 0);
    }

    void aPacketIsBlindAndMergesOnce()
    {
        RatedClass c;
        replaceEssay(c.project, c.essays[0],
                     {.text = "Name: Student 1\n\nI, Student 1, say that gardens teach patience."});
        setComment(c.project, c.essays[0], "Marrow");
        c.start(everyEssayTwice);
        const QString path = c.folder.filePath("a.tmpacket");
        const qint64 a = raterNamed(c.project, "Rater A");
        QCOMPARE(writePacket(c.project, c.key, a, path), 3);
        QVERIFY(readFile(path).contains("gardens teach patience"));
        for (const char* secret : {"Student", "1.txt", "Period", "Marrow", "Rater B"})
            QVERIFY2(!readFile(path).contains(secret), secret);

        rateInPacket(path, 2);
        QCOMPARE(reassign(c.project, c.key, a, "Rater C", 1), 1);
        QCOMPARE(mergePacket(c.project, path).stored, 6);
        QCOMPARE(c.tasksOf("Rater A").size(), 3U);
        const auto history = ratingHistory(c.project, c.essays[1]);
        const RatingsImport again = mergePacket(c.project, path);
        QVERIFY(again.stored == 0 && again.conflicts.empty());
        QVERIFY(ratingHistory(c.project, c.essays[1]) == history);

        rateInPacket(path, 3);
        QCOMPARE(mergePacket(c.project, path).conflicts.size(), 3U);
        QCOMPARE(c.row(1).finals.at("Ideas"), 2);
        QCOMPARE(mergePacket(c.project, path, OnConflict::Replace).stored, 3);
        QCOMPARE(c.row(1).finals.at("Ideas"), 3);

        RatedClass other;
        QVERIFY(errorOf([&] { mergePacket(other.project, path); }).contains("another project"));
    }

    void aPacketOfFormat1IsMergedAndLeftAsItIs()
    {
        const QTemporaryDir folder;
        Project project(writeFile(folder.filePath("old.traitmark"),
                                  readFile(sourcePath("tests/store/fixtures/format-1.traitmark"))));
        const QByteArray bytes = readFile(sourcePath("tests/rounds/fixtures/format-1.tmpacket"));
        const QString path = writeFile(folder.filePath("returned/old.tmpacket"), bytes);
        QCOMPARE(mergePacket(project, path).stored, 3);
        const Round round = loadRound(project, 1);
        QVERIFY(round.isOpen());
        QVERIFY((round.tasks.at(1).marks == Marks{{"Ideas", 3}, {"Grammar", 2}}));
        QCOMPARE(round.tasks.at(2).code, Code::Urgent);
        QCOMPARE(round.tasks.at(2).comment, "Please read this one.");
        QCOMPARE(readFile(path), bytes);

        // Its rater goes on with it, and sends it again.
        rateInPacket(path, 4);
        QCOMPARE(mergePacket(project, path, OnConflict::Replace).stored, 4);
    }

    void aProjectOfFormat2Opens()
    {
        const QTemporaryDir folder;
        Project project(writeFile(folder.filePath("old.traitmark"),
                                  readFile(sourcePath("tests/store/fixtures/format-2.traitmark"))));
        const Round round = loadRound(project, 1);
        QVERIFY(!round.isOpen());
        QVERIFY(round.tasks.at(2).codeHandled);
        QCOMPARE(round.tasks.at(2).comment, "Please read this one.");
        const QString schema = "SELECT sql FROM sqlite_schema ORDER BY name";
        QCOMPARE(project.texts(schema), SmallClass().project.texts(schema));
    }

    void aClosedRoundKeepsItsScores()
    {
        RatedClass c(4);
        c.start(everyEssayTwice);
        c.rate("Rater A", 0, 2);
        c.rate("Rater B", 0, 3);
        c.rate("Rater A", 1, 1);
        c.rate("Rater B", 1, 4);
        c.rate("Rater A", 2, 4);
        QVERIFY((loadRoundStatus(c.project, c.key).looseEnds == LooseEnds{1, 1, 1}));
        setRoundClosed(c.project, c.key, true);
        QVERIFY(!c.round().isOpen());
        QCOMPARE(c.finalIdeas(), "2.5 - 4 -");

        const qint64 b = raterNamed(c.project, "Rater B");
        const std::vector<std::function<void()>> changes{
            [&] { c.rate("Rater B", 2, 3); },
            [&] { adjudicate(c.project, c.key, c.essays[1], "Ideas", 3); },
            [&] { reassign(c.project, c.key, b, "Rater C", 1); },
            [&] { setRaterAside(c.project, c.key, b); },
            [&] { assignLateEssays(c.project, c.key); },
            [&] { writePacket(c.project, c.key, b, c.folder.filePath("b.tmpacket")); }};
        for (const auto& change : changes)
            QVERIFY_THROWS_EXCEPTION(RoundClosed, change());
        QCOMPARE(c.finalIdeas(), "2.5 - 4 -");

        setRoundClosed(c.project, c.key, false);
        QCOMPARE(c.finalIdeas(), "2.5 - - -");
        c.rate("Rater B", 2, 3);
        QCOMPARE(c.finalIdeas(), "2.5 - 3.5 -");
    }

    void aLatePacketWaitsForItsOwnRoundToReopen()
    {
        RatedClass c;
        c.start({"Spring", {"Rater A"}});
        const qint64 spring = c.key;
        const QString path = c.folder.filePath("a.tmpacket");
        writePacket(c.project, spring, raterNamed(c.project, "Rater A"), path);
        setRoundClosed(c.project, spring, true);
        c.start({"Summer", {"Rater A"}});
        rateInPacket(path, 2);
        QVERIFY(errorOf([&] { mergePacket(c.project, path); }).contains("“Spring” is closed"));
        QVERIFY(listRatings(c.project, c.assignment).empty());
        setRoundClosed(c.project, spring, false);
        QCOMPARE(mergePacket(c.project, path).stored, 6);
        QCOMPARE(listRoundRatings(c.project, spring).size(), 6U);
    }

    void aCodeWaitsUntilItIsDealtWith()
    {
        RatedClass c;
        c.start(everyEssayTwice);
        const auto waits = [&] { return referralsOf(c.round()).at(0).awaitsLead(); };
        c.rate("Rater A", 0, 1, Code::Copied);
        QVERIFY(waits());
        setCodesHandled(c.project, c.key, c.essays[0], true);
        c.rate("Rater A", 0, 2, Code::Copied);
        QVERIFY(!waits());
        c.rate("Rater A", 0, 2, Code::Urgent);
        QVERIFY(waits());
    }

    void aRatersCommentStaysInItsRound()
    {
        RatedClass c(1);
        setComment(c.project, c.essays[0], "For the student");
        c.start({"Spring", {"Teacher"}});
        Task task = c.round().tasks.at(0);
        QCOMPARE(task.comment, "");
        task.comment = "For the lead";
        saveTask(c.project, c.key, task);
        QCOMPARE(c.round().tasks.at(0).comment, "For the lead");
        QCOMPARE(c.row(0).comment, "For the student");
        c.start({"Summer", {"Teacher"}});
        QCOMPARE(c.round().tasks.at(0).comment, "");
    }
};

QTEST_GUILESS_MAIN(RoundsTest)
#include "rounds_test.moc"
