#include "core/analysis/project_evidence.h"
#include "core/analysis/report.h"
#include "core/analysis/roster.h"
#include "core/analysis/table_evidence.h"
#include "core/analysis/verdict.h"
#include "tests/store/small_class.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <cmath>

using namespace traitmark;
using namespace traitmark::testing;
using Kind = ScoreSource::Kind;

#define COMPARE_CLOSELY(actual, expected) QCOMPARE_LT(std::abs((actual) - (expected)), 1e-9)

namespace {

Study studyOf(const Table& table, const ScoreColumns& columns)
{
    TableEvidence read = evidenceOf(table, columns);
    return studyAgreement(std::make_shared<Evidence>(std::move(read.evidence)), read.plan);
}

Study studyOf(const QByteArray& csv, const ScoreColumns& columns = {{"h"}, "m"})
{
    return studyOf(parseTable(csv, "scores.csv"), columns);
}

Study studyOf(Project& project, const std::vector<qint64>& assignments)
{
    const auto evidence = std::make_shared<Evidence>(loadEvidence(project, assignments));
    return studyAgreement(evidence, usualPlan(*evidence).value());
}

/// One of RSMTool's stored results; NaN where there is none.
double stored(const QString& file, const QString& rowName, const QString& column)
{
    const auto lines =
        QString(readFile(dataPath("agreement/expected_" + file + ".csv"))).split('\n');
    for (const QString& line : lines.mid(1)) {
        if (line.startsWith(rowName + ','))
            return line.split(',')
                .value(lines[0].trimmed().split(',').indexOf(column), "nan")
                .toDouble();
    }
    return NAN;
}

const std::map<Statistic, QString> storedNames{
    {Statistic::Qwk, "wtkappa"},      {Statistic::Pearson, "corr"},
    {Statistic::Kappa, "kappa"},      {Statistic::Exact, "exact_agr"},
    {Statistic::Adjacent, "adj_agr"}, {Statistic::Smd, "SMD"},
    {Statistic::Rmse, "RMSE"},        {Statistic::R2, "R2"}};

bool countsLevels(Statistic statistic)
{
    return statistic == Statistic::Kappa || statistic == Statistic::Exact ||
           statistic == Statistic::Adjacent;
}

/// Levels 1 to 5 in turn. The model is a level too low on `lowEvery`-th essays of group B.
QByteArray twoGroups(int count, int lowEvery)
{
    QByteArray csv = "h,m,g\n";
    for (int i = 0; i < count; ++i) {
        const bool inB = i % 4 == 0;
        const int level = 1 + i % 5;
        const int model = level - (inB && i / 4 % lowEvery == 1 ? 1 : 0);
        csv += QString("%1,%2,%3\n").arg(level).arg(model).arg(inB ? "B" : "A").toUtf8();
    }
    return csv;
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Outcome run(const QByteArray& csv, const QString& options)
    {
        const QString path = writeFile(m_folder.filePath("scores.csv"), csv);
        return runTraitmark(QStringList{"agreement", path} + options.split(' '));
    }

private Q_SLOTS:
    void equalsRsmTool_data()
    {
        QTest::addColumn<QString>("row");
        QTest::newRow("continuous") << "scale_trim";
        QTest::newRow("rounded") << "scale_trim_round";
    }
    void equalsRsmTool()
    {
        QFETCH(QString, row);
        if (dataPath("agreement/scores.csv").isEmpty())
            QSKIP("RSMTool's results are not in the data folder.");
        Table table = readTable(dataPath("agreement/scores.csv"));
        const QString rounded = "scale_trim_round";
        for (Row& line : table.rows) {
            if (QString& score = line.cells[table.require({"score"})]; row == rounded)
                score = QString::number(std::round(score.toDouble()));
        }
        const TraitStudy trait = studyOf(table, {{"h1", "h2"}, "score", "L1"}).traits[0];
        for (const auto& [statistic, name] : storedNames) {
            const QString from = countsLevels(statistic) ? rounded : row;
            COMPARE_CLOSELY(*trait.agreement[statistic].value, stored("eval", from, name));
            if (statistic == Statistic::Rmse || statistic == Statistic::R2)
                continue;
            COMPARE_CLOSELY(*trait.people[statistic].value, stored("consistency", "", name));
            COMPARE_CLOSELY(*trait.degradation[statistic].value, stored("degradation", from, name));
        }
        for (const auto& [name, side] : {std::pair(QString("h_"), 0), {"sys_", 1}}) {
            COMPARE_CLOSELY(trait.summaries[side].mean, stored("eval", row, name + "mean"));
            COMPARE_CLOSELY(trait.summaries[side].sd, stored("eval", row, name + "sd"));
            COMPARE_CLOSELY(trait.summaries[side].min, stored("eval", row, name + "min"));
            COMPARE_CLOSELY(trait.summaries[side].max, stored("eval", row, name + "max"));
        }
        const auto ofTrue = [&](const char* name) { return stored("true_score_eval", row, name); };
        COMPARE_CLOSELY(*trait.trueScores.prmse.value, ofTrue("PRMSE true"));
        COMPARE_CLOSELY(*trait.trueScores.errorVariance, ofTrue("Variance of errors"));
        COMPARE_CLOSELY(*trait.trueScores.variance, ofTrue("True score var"));
        COMPARE_CLOSELY(*trait.trueScores.meanSquaredError, ofTrue("MSE true"));
        QCOMPARE(trait.groups.size(), 4U);
        for (const GroupStudy& group : trait.groups) {
            const auto ofGroup = [&](const QString& name) {
                return stored("eval_by_L1", group.name, name + '.' + row);
            };
            COMPARE_CLOSELY(*group.dsm.value, ofGroup("DSM"));
            COMPARE_CLOSELY(group.summaries[1].mean, ofGroup("sys_mean"));
            COMPARE_CLOSELY(group.summaries[1].sd, ofGroup("sys_sd"));
            for (const auto& [statistic, name] : storedNames) {
                if (statistic != Statistic::Smd && countsLevels(statistic) == (row == rounded))
                    COMPARE_CLOSELY(*group.agreement[statistic].value, ofGroup(name));
            }
        }
    }

    void ellipseRatersAgreeAsKnown()
    {
        if (dataPath("ellipse/ratings.csv").isEmpty())
            QSKIP("ELLIPSE is not in the data folder.");
        const Table table = readTable(dataPath("ellipse/ratings.csv"));
        const auto thousandths = [&](const ScoreColumns& columns) {
            return qRound(1000 *
                          *studyOf(table, columns).traits[0].agreement[Statistic::Qwk].value);
        };
        const ScoreColumns onTheScale{.humans = {"score"}, .min = 1, .max = 5};
        QCOMPARE(thousandths({{"score"}}), 589);
        QCOMPARE(thousandths(onTheScale), 591);
        QCOMPARE(evidenceOf(table, onTheScale).problems.size(), 4U);
    }

    void zeroIsAScoreAndAnEmptyCellIsNot()
    {
        const Study study = studyOf("id,h,m\na,0,0\nb,,3\nc,2,NA\nd,2,1\nAverage,1.33,1.33\n");
        QCOMPARE(study.traits[0].agreement.n(), 2U);
        QCOMPARE(study.traits[0].agreement[Statistic::Exact].value, 50.0);
        QVERIFY(study.notes().join(' ').contains("2 of 4"));
    }

    void halfPointsAreLevels()
    {
        const auto adjacent = [](const QByteArray& csv, std::optional<double> step = {}) {
            return *studyOf(csv, {{"h"}, "m", {}, step})
                        .traits[0]
                        .agreement[Statistic::Adjacent]
                        .value;
        };
        QCOMPARE(adjacent("h;m\n2,5;3,6\n3;3,4\n"), 50.0);
        QCOMPARE(adjacent("h,m\n1,3\n5,5\n"), 50.0);
        QCOMPARE(adjacent("h,m\n1,3\n5,5\n", 2), 100.0);
    }

    void theVerdictWaitsAndThenSaysWhy()
    {
        const auto verdict = [](int count, int lowEvery) {
            const Study study = studyOf(twoGroups(count, lowEvery), {{"h"}, "m", "g"});
            return verdictOn(study, study.traits[0]);
        };
        QCOMPARE(verdict(99, 2).outcome, TraitVerdict::Outcome::Waits);
        QCOMPARE(verdict(100, 3).outcome, TraitVerdict::Outcome::Meets); // B has only 25 essays.
        QVERIFY(verdict(100, 3).reasons.contains("under 30 essays are not checked"));
        QCOMPARE(verdict(200, 50).outcome, TraitVerdict::Outcome::Meets);
        QCOMPARE(verdict(200, 2).outcome, TraitVerdict::Outcome::Fails);
        QVERIFY(verdict(200, 2).reasons.contains("For g “B”, DSM is -0.2"));
    }

    void smallGroupsAreHeldBack()
    {
        const Study study = studyOf(twoGroups(36, 2) + "3,3, a \n", {{"h"}, "m", "g"});
        const auto& groups = study.traits[0].groups;
        QCOMPARE(groups.size(), 2U);
        QCOMPARE(groups[0].agreement.n(), 28U);
        QCOMPARE(groups[1].agreement, Agreement::undefined(Undefined::SmallGroup, 9));
    }

    void tablesKeepUsersTextAsText()
    {
        const QString folder = m_folder.filePath("tables");
        writeReportTables(studyOf("id,h,m\n=1+1,1,2\nb,3,3\nc,4,4\n"), folder);
        QVERIFY(!readFile(folder + "/essays.csv").contains(",=1+1"));
        const Table table = readTable(folder + "/qwk-by-trait.csv");
        COMPARE_CLOSELY(*table.numbers(table.require({"Model: m"}))[0], 6.0 / 7);
        QCOMPARE(table.numbers(table.require({"Model: m: n"}))[0], 3.0);
    }

    void theCommandPrintsJsonWithNullForUndefined()
    {
        const Outcome outcome = run("h,m\n0,0\n1,2\n2,2\n3,1\n", "--human h --model m --json");
        QCOMPARE(outcome.exitCode, 0);
        const QJsonObject json = QJsonDocument::fromJson(outcome.output).object();
        QCOMPARE(json["n"].toInt(), 4);
        QCOMPARE(json["qwk"].toDouble(), 0.375);
        QCOMPARE(json["adjacent"].toDouble(), 75.0);
        QVERIFY(json["prmse"].isNull());
        QCOMPARE(json["undefined"]["prmse"].toString(), "no essay rated twice");
        QCOMPARE(json["intervals"]["qwk"].toArray().size(), 2);
    }

    void theCommandNamesWhatItCannotUse()
    {
        const QByteArray csv = "a,b\n0,0\n1,2\nabsent,4\n2,2\n3,1\n";
        const Outcome some = run(csv, "--human a b");
        QCOMPARE(some.exitCode, 1);
        QVERIFY(some.messages.contains("row 4: “absent”"));
        QVERIFY(some.output.contains("0.375"));
        for (const auto& [options, cause] : {std::pair("--human a", "second --human"),
                                             {"--human a --model c", "The columns are: a, b"},
                                             {"--human a --model A", "named twice"},
                                             {"--human a b --step 0", "greater than 0"},
                                             {"--human a b --step 0.0001", "too many levels"}}) {
            const Outcome none = run(csv, options);
            QCOMPARE(none.exitCode, 2);
            QVERIFY2(none.messages.contains(cause), qPrintable(none.messages));
        }
    }

    void essaysSeenInTrainingNeverCount()
    {
        SmallClass group(4);
        for (std::size_t i = 0; i < 4; ++i) {
            setMark(group.project, group.essays[i], "Ideas", 1.0 + i);
            ScoredEssay scored = group.scored(i, 2);
            scored.seenInTraining = false;
            group.score(scored);
            scored.scores.model = "starter";
            scored.seenInTraining = i == 0;
            group.score(scored);
        }
        const Study study = studyOf(group.project, {group.assignment});
        QCOMPARE(study.other().name, "starter");
        QCOMPARE(study.traits[0].agreement.n(), 3U);
        QCOMPARE(study.traits[0].qwk.otherModels.at(0).n, 3U);
        QVERIFY(study.notes().join(' ').contains("“starter” learned from"));

        for (std::size_t i = 0; i < 4; ++i)
            group.score(group.scored(i, 2, "starter"));
        QCOMPARE(studyOf(group.project, {group.assignment}).other().name, "lite");
    }

    void modelLabelledRatingsAndAdjudicationsAreNoSecondRating()
    {
        SmallClass group(3);
        const qint64 labeller = raterNamed(group.project, "Sample", Rater::Kind::Model);
        const qint64 judge = raterNamed(group.project, "Rater 1");
        for (const qint64 essay : group.essays) {
            setMark(group.project, essay, "Ideas", 2);
            addRatings(group.project, std::vector<Rating>{{essay, "Ideas", 3, labeller},
                                                          {essay, "Ideas", 4, judge, 0, true}});
        }
        const Study study = studyOf(group.project, {group.assignment});
        QCOMPARE(study.other().label(), "Sample (model-labelled)");
        QCOMPARE(study.traits[0].people.n(), 0U);
        QVERIFY(study.notes().front().contains("model-labelled"));
    }

    void differentScalesAreNeverPooled()
    {
        SmallClass group(3);
        Assignment longer = schoolGardens();
        longer.rubric.traits[0].scale = *Scale::even(1, 6, 1);
        const std::vector assignments{group.assignment, addAssignment(group.project, longer)};
        addEssays(group.project, assignments[1], numberedEssays(2));
        for (const qint64 assignment : assignments) {
            for (const qint64 essay : essayKeys(group.project, assignment)) {
                for (const char* name : {"Rater 1", "Rater 2"}) {
                    const qint64 rater = raterNamed(group.project, name);
                    addRatings(group.project, std::vector<Rating>{{essay, "Ideas", 2, rater},
                                                                  {essay, "Grammar", 1, rater}});
                }
            }
        }
        const Study study = studyOf(group.project, assignments);
        QCOMPARE(study.reference().kind, Kind::FirstRating);
        QCOMPARE(study.traits.size(), 3U);
        QCOMPARE(study.traits[1].agreement.n(), 5U);
        QCOMPARE(study.traits[1].prompts.size(), 2U);
        QCOMPARE(study.traits[2].name, "Ideas (1–6)");
        QCOMPARE(study.traits[2].agreement.n(), 2U);
    }

    void aRosterJoinsByStudentId()
    {
        SmallClass group(3);
        ProjectThread store(group.path);
        const auto join = [&](const QByteArray& csv) {
            return importRoster(store, writeFile(m_folder.filePath("roster.csv"), csv));
        };
        const RosterImport result = join(
            "Student ID,Last name,First language\n1,One,Arabic\n002,Two,Korean\n9,Nine,Thai\n");
        QCOMPARE(result.columns, QStringList{"First language"});
        QCOMPARE(result.matched, 2);
        QCOMPARE(result.unmatched, 1);
        QCOMPARE(group.row(0).attributes.at("First language"), "Arabic");
        QVERIFY(errorOf([&] { join("id,grade\n1,9\n1,10\n"); }).contains("row 3"));
        QVERIFY(errorOf([&] { join("id,grade\n77,9\n"); }).contains("None of its ids"));
        QCOMPARE(group.row(0).attributes.at("grade"), "8");
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
