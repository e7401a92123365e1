#include "core/analysis/qwk.h"
#include "core/formats/rubric_reader.h"
#include "core/methods/common_scale.h"
#include "core/scoring/class_scores.h"
#include "core/scoring/scorer.h"

#include <QTest>
#include <random>

using namespace traitmark;

namespace {

/// A class whose model knows "ideas", for a teacher who is a level harsher than it is. She also
/// marks "sparkle", which shows in the features, and "luck", which shows nowhere.
struct InventedClass {
    explicit InventedClass(std::size_t size)
    {
        std::mt19937 random(3);
        std::normal_distribution<float> normal;
        const auto level = [&](double position) {
            return scale.nearest(fromCommon(scale, position));
        };
        for (std::size_t i = 0; i < size; ++i) {
            Reading& reading = readings.emplace_back();
            reading.features = {normal(random), normal(random), normal(random)};
            reading.positions = {0.6F + 0.15F * reading.features[0]};
            reading.grams = {static_cast<std::uint32_t>(i)};
            reading.words = 300;
            truth.push_back({{"ideas", level(reading.positions[0] - 0.16 + 0.07 * normal(random))},
                             {"sparkle", level(0.5 + 0.2 * reading.features[1])},
                             {"luck", level(0.5 + 0.2 * normal(random))}});
        }
        marks.resize(size);
    }

    ClassScores score() const { return scoreClass(model, rubric, readings, marks); }

    void markProposed(int count)
    {
        for (int i = 0; i < count; ++i) {
            const std::size_t next = score().worthMarking.at(0);
            marks[next] = truth[next];
        }
    }

    double agreement(const QString& trait) const
    {
        std::vector<double> hers;
        std::vector<double> ours;
        for (std::size_t i = 0; const EssayScores& essay : score().essays) {
            hers.push_back(truth[i++].at(trait));
            ours.push_back(essay.traits.at(trait).level);
        }
        return *qwk(hers, ours);
    }

    Scale scale = *Scale::even(1, 6, 1);
    ModelInfo model{"test", "", {{"ideas", "ours", 0.12}}};
    Rubric rubric{"", {{"ideas", "", scale}, {"sparkle", "", scale}, {"luck", "", scale}}};
    std::vector<Reading> readings;
    std::vector<Marks> truth;
    std::vector<Marks> marks;
};

} // namespace

class ClassScoresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void traitsAreTiedByNameAndDescription_data()
    {
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("tie");
        QTest::newRow("Overall") << "" << "overall";
        QTest::newRow("Holistic score") << "" << "overall";
        QTest::newRow("Organisation") << "" << "organization";
        QTest::newRow("Ideas & Content") << "" << "content";
        QTest::newRow("Use of evidence") << "" << "content";
        QTest::newRow("Sentence structure") << "" << "syntax";
        QTest::newRow("Structure") << "" << "organization";
        QTest::newRow("Word_Choice") << "" << "word choice";
        QTest::newRow("Spelling and punctuation") << "" << "conventions";
        QTest::newRow("Grammar and mechanics") << "" << "grammar";
        QTest::newRow("Polish") << "Spelling, capitalization and punctuation." << "conventions";
        QTest::newRow("Citations") << "Correct punctuation and spelling of sources." << "";
        QTest::newRow("Evidence and citations") << "" << "";
        QTest::newRow("Handwriting") << "" << "";
        QTest::newRow("Teamwork") << "Supports the group." << "";
    }

    void traitsAreTiedByNameAndDescription()
    {
        QFETCH(QString, description);
        QFETCH(QString, tie);
        const QString name = QTest::currentDataTag();
        const TraitFit fit =
            scoreClass(Scorer::describe("lite"), {"", {{name, description}}}, {}).traits.at(name);
        QCOMPARE(fit.tie, tie);
        QCOMPARE(fit.scored, !tie.isEmpty());
    }

    void everyTemplateIsScoredWhole()
    {
        for (const RubricTemplate& one : rubricTemplates()) {
            for (const auto& [name, fit] :
                 scoreClass(Scorer::describe("lite"), one.rubric, {}).traits)
                QVERIFY2(fit.scored, qPrintable(one.name + ": " + name));
        }
    }

    void overallIsABlendExceptOnOneStandardsScale()
    {
        const ModelInfo model = Scorer::describe("lite");
        Reading reading;
        for (const KnownTrait& trait : model.traits)
            reading.positions.push_back(trait.corpus == "ELLIPSE" ? 0.75F : 0.25F);
        const auto rawOn = [&](const Scale& scale) {
            const Rubric rubric{"", {{"Overall", "", scale}}};
            return scoreClass(model, rubric, {&reading, 1}).essays[0].traits.at("Overall").raw;
        };
        QCOMPARE(rawOn(*Scale::even(1, 6, 1)), 3.5);
        QCOMPARE(rawOn(*Scale::even(1, 5, 0.5)), 4.0);
    }

    void numberedTraitsStayApart()
    {
        const ModelInfo model{.traits = {{"part 1"}, {"part 2"}}};
        QCOMPARE(scoreClass(model, {"", {{"Part_2"}}}, {}).traits.at("Part_2").tie, "part 2");
    }

    void theUsersTieStands()
    {
        const Rubric rubric{"",
                            {{.name = "grammar", .tie = "content"}, {.name = "ideas", .tie = ""}}};
        const ClassScores scores = scoreClass(Scorer::describe("lite"), rubric, {});
        QCOMPARE(scores.traits.at("grammar").tie, "content");
        QVERIFY(!scores.traits.at("ideas").scored);
    }

    void intervalsAllowForAnUnknownStandard()
    {
        InventedClass pupils(2);
        const auto width = [&](std::size_t essay) {
            const Score score = pupils.score().essays[essay].traits.at("ideas");
            return score.high - score.low;
        };
        pupils.readings[0].positions = pupils.readings[1].positions = {0.5F};
        pupils.readings[1].promptIsKnown = true;
        QCOMPARE_GT(width(0), 1.3 * width(1));
        pupils.model.traits[0].scale = pupils.scale;
        QCOMPARE(width(0), width(1));
    }

    void marksThatTheModelLearnedFromNarrowNoInterval()
    {
        InventedClass pupils(100);
        pupils.model.traits[0].margin = 0.2;
        for (std::size_t i = 1; i < 100; ++i) {
            pupils.marks[i] = pupils.truth[i];
            pupils.readings[i].seenInTraining = true;
        }
        const Score score = pupils.score().essays[0].traits.at("ideas");
        QCOMPARE_GT(std::max(score.high - score.raw, score.raw - score.low),
                    fromCommon(pupils.scale, 0.69) - fromCommon(pupils.scale, 0.5));
    }

    void tenMarksMoveTheClassToHerStandard()
    {
        InventedClass pupils(300);
        QCOMPARE_LT(pupils.agreement("ideas"), 0.65);
        pupils.markProposed(9);
        QVERIFY(pupils.score().essays[0].traits.at("ideas").provisional);
        pupils.markProposed(1);
        QCOMPARE_GT(pupils.agreement("ideas"), 0.75);

        const ClassScores scores = pupils.score();
        QCOMPARE(scores.traits.at("ideas").marks, 10);
        int covered = 0;
        int same = 0;
        for (std::size_t i = 0; i < pupils.truth.size(); ++i) {
            const Score& score = scores.essays[i].traits.at("ideas");
            const double hers = pupils.truth[i].at("ideas");
            QVERIFY(!score.provisional);
            covered += score.low <= hers && hers <= score.high ? 1 : 0;
            same += !pupils.marks[i].empty() && score.level == hers ? 1 : 0;
        }
        QVERIFY2(covered > 0.7 * 300 && covered < 0.95 * 300, qPrintable(QString::number(covered)));
        QCOMPARE(scores.traits.at("ideas").sameLevel, same);
    }

    void marksThatAreAllAlikeLeaveATraitProvisional()
    {
        InventedClass pupils(40);
        std::fill_n(pupils.marks.begin(), 12, Marks{{"ideas", 3}});
        QVERIFY(pupils.score().traits.at("ideas").provisional);
    }

    void aMarkedEssayIsScoredWithItsMarkHeldOut()
    {
        InventedClass pupils(40);
        std::copy_n(pupils.truth.begin(), 20, pupils.marks.begin());
        const auto rawWith = [&](double mark) {
            pupils.marks[0]["ideas"] = mark;
            return pupils.score().essays[0].traits.at("ideas").raw;
        };
        QCOMPARE_LT(std::abs(rawWith(1) - rawWith(6)), 0.05);
    }

    void unmarkedClassmatesChangeNothing()
    {
        InventedClass pupils(60);
        std::copy_n(pupils.truth.begin(), 15, pupils.marks.begin());
        const EssayScores before = pupils.score().essays[15];
        pupils.readings.resize(16);
        pupils.marks.resize(16);
        std::ranges::reverse(pupils.readings);
        std::ranges::reverse(pupils.marks);
        QCOMPARE(pupils.score().essays[0], before);
    }

    void anUnknownTraitIsScoredOnlyOnceThatWorks()
    {
        InventedClass pupils(200);
        std::copy_n(pupils.truth.begin(), 5, pupils.marks.begin());
        QVERIFY(!pupils.score().traits.at("sparkle").scored);
        std::copy_n(pupils.truth.begin(), 60, pupils.marks.begin());
        const ClassScores scores = pupils.score();
        QVERIFY(scores.traits.at("sparkle").scored);
        QCOMPARE_GT(pupils.agreement("sparkle"), 0.7);
        QVERIFY(!scores.traits.at("luck").scored);
        QVERIFY(!scores.essays[100].traits.contains("luck"));
    }

    void withheldEssaysAreNeitherScoredNorProposed()
    {
        InventedClass pupils(3);
        pupils.readings[0] = pupils.readings[1] = {};
        pupils.marks[0] = pupils.truth[0];
        const ClassScores scores = pupils.score();
        QVERIFY(scores.essays[0].traits.empty() && scores.essays[1].traits.empty());
        QCOMPARE(scores.worthMarking, std::vector<std::size_t>{2});
    }

    void thousandsOfMarksAreFitted()
    {
        InventedClass pupils(2200);
        std::copy_n(pupils.truth.begin(), 2100, pupils.marks.begin());
        QCOMPARE_GT(pupils.agreement("sparkle"), 0.85);
    }
};

QTEST_GUILESS_MAIN(ClassScoresTest)
#include "class_scores_test.moc"
