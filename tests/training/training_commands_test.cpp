#include "core/domain/folders.h"
#include "core/formats/essay_reader.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/ratings.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <random>

using namespace traitmark;
using namespace traitmark::testing;

class TrainingCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Essays made of the sample class's sentences, rated "fullness" by how many they have, and
    /// "flat" all the same.
    QString makeProject(int prompts, int essaysEach, Rater::Kind kind = Rater::Kind::Person) const
    {
        QStringList sentences;
        for (const Essay& essay : readEssays({resourcePath("sample")}).essays)
            sentences << essay.text.simplified().split(". ");
        const QString path =
            m_folder.filePath(QString("%1-%2.traitmark").arg(prompts).arg(essaysEach));
        Project project(path, Project::Mode::Create);
        std::mt19937 random;
        project.write([&] {
            const qint64 rater = raterNamed(project, "Rater 1", kind);
            for (int prompt = 0; prompt < prompts; ++prompt) {
                const QString title = QString("Task %1").arg(prompt);
                const qint64 assignment =
                    addAssignment(project, {0, title, title, {"ours", {{"fullness"}, {"flat"}}}});
                for (int i = 0; i < essaysEach; ++i) {
                    const int level = 1 + i % 4;
                    std::ranges::shuffle(sentences, random);
                    const Essay essay{.id = QString::number(i),
                                      .text = sentences.first(4 * level).join(". "),
                                      .attributes = {{"Fold", QString::number(i % 3)}}};
                    const qint64 key = addEssays(project, assignment, {&essay, 1}).front();
                    addRatings(project, std::vector<Rating>{{key, "fullness", level, rater},
                                                            {key, "flat", 2, rater}});
                }
            }
        });
        return path;
    }

    static double meanQwk(const QByteArray& report)
    {
        return QRegularExpression("\nmean +(\\S+)").match(report).captured(1).toDouble();
    }

    QString m_project;

private Q_SLOTS:
    void initTestCase() { m_project = makeProject(4, 60); }

    void aTrainedModelScores()
    {
        const QString model = m_folder.filePath("mine.tmodel");
        const Outcome trained = runTraitmark({"train", m_project, "--recipe", "lite", "-o", model});
        QCOMPARE(trained.exitCode, 0);
        QVERIFY(trained.messages.contains("\"flat\" has the same level in every rating"));

        const QString rubric = writeFile(m_folder.filePath("rubric.csv"),
                                         "trait,min,max,step,text\nFullness,1,4,1,\n");
        const Outcome scored = runTraitmark({"score", resourcePath("sample/essay-02.txt"),
                                             resourcePath("sample/essay-03.txt"), "--model", model,
                                             "--rubric", rubric, "--json"});
        const QJsonDocument essays = QJsonDocument::fromJson(scored.output);
        QCOMPARE(essays[0]["model"], "mine");
        QCOMPARE_LT(essays[0]["scores"]["Fullness"]["score"].toDouble(),
                    essays[1]["scores"]["Fullness"]["score"].toDouble());
    }

    void evaluationGivesBothTables()
    {
        const Outcome byPrompt = runTraitmark({"evaluate", m_project, "--recipe", "lite", "--by",
                                               "prompt", "--count", "4", "--marks", "5"});
        QCOMPARE(byPrompt.exitCode, 0);
        QCOMPARE_GT(meanQwk(byPrompt.output), 0.7);
        QVERIFY(byPrompt.output.contains("Task 3") && byPrompt.output.contains("With 5 marks"));

        const Outcome given = runTraitmark({"evaluate", m_project, "--recipe", "lite", "--folds",
                                            "fold", "--only", "1", "--adapt"});
        QCOMPARE_GT(meanQwk(given.output.mid(given.output.indexOf("With adaptation"))), 0.7);
        QVERIFY2(given.output.contains(" 80\n"), given.output.constData());
    }

    void obstaclesAreExplainedFirst()
    {
        const auto refusal = [&](const QString& project, const QStringList& more = {}) {
            const Outcome outcome =
                runTraitmark(QStringList{"evaluate", project, "--recipe", "lite"} + more);
            return outcome.exitCode == 2 ? outcome.messages : QString();
        };
        QVERIFY(refusal(makeProject(2, 10)).contains("has 20 ratings, and needs 100"));
        QVERIFY(refusal(makeProject(1, 100)).contains("rated on one prompt"));
        QVERIFY(refusal(makeProject(1, 5, Rater::Kind::Model)).contains("no essay that a person"));
        QVERIFY(refusal(m_project, {"--set", "rate=fast"}).contains("rate must be a number"));
        QVERIFY(refusal(m_project, {"--folds", "absent"}).contains("column \"absent\""));
    }
};

QTEST_GUILESS_MAIN(TrainingCommandsTest)
#include "training_commands_test.moc"
