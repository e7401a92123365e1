#include "core/library/project_models.h"
#include "core/store/scores.h"
#include "core/training/recipes.h"
#include "core/workflow/importing.h"
#include "tests/support/support.h"
#include "tests/training/rated_project.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

class TrainingCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString makeProject(int prompts, int essaysEach, Rater::Kind kind = Rater::Kind::Person) const
    {
        const QString path =
            m_folder.filePath(QString("%1-%2.traitmark").arg(prompts).arg(essaysEach));
        Project project(path, Project::Mode::Create);
        addRatedPrompts(project, prompts, essaysEach, kind);
        return path;
    }

    QString makeBackbone() const { return writeTinyBackbone(m_folder.filePath("backbone")); }

    /// Throws where the command fails.
    static Outcome succeed(const QStringList& arguments)
    {
        Outcome outcome = runTraitmark(arguments);
        if (outcome.exitCode != 0)
            throw Error(arguments.join(' ') + ": " + outcome.messages);
        return outcome;
    }

    static QString refusal(const QStringList& arguments)
    {
        const Outcome outcome = runTraitmark(arguments);
        return outcome.exitCode == 2 ? outcome.messages : QString();
    }

    /// Runs a command, and kills it some time after it has said `cue`.
    static void killAfter(const QStringList& arguments, const QByteArray& cue, int milliseconds)
    {
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        process.start(QCoreApplication::applicationDirPath() + "/traitmark", arguments);
        for (QByteArray said; !said.contains(cue) && process.waitForReadyRead(-1);)
            said += process.readAll();
        process.waitForFinished(milliseconds);
        process.kill();
        process.waitForFinished(-1);
    }

    static QStringList checkpointFiles()
    {
        QStringList files;
        for (QDirIterator file(cacheFolder() + "/checkpoints", QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();)
            files << file.next();
        return files;
    }

    static QStringList longTraining(const QString& project, const QString& model)
    {
        return {"train",       project, "--recipe", "lite",   "--set", "epochs=25",    "--set",
                "patience=25", "-o",    model,      "--name", "long",  "--checkpoint", "0.05"};
    }

    static double meanQwk(const QByteArray& report)
    {
        return QRegularExpression("\nmean +(\\S+)").match(report).captured(1).toDouble();
    }

    QString m_project;

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("XDG_DATA_HOME", m_folder.filePath("data").toLocal8Bit());
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toLocal8Bit());
        m_project = makeProject(4, 60);
    }

    void aTrainedModelScores()
    {
        const QString model = m_folder.filePath("mine.tmodel");
        const Outcome trained = runTraitmark({"train", m_project, "--recipe", "lite", "-o", model});
        QCOMPARE(trained.exitCode, 0);
        QVERIFY(trained.messages.contains("\"flat\" has the same level in every rating"));
        const qsizetype estimate = trained.messages.indexOf("Estimated time");
        QVERIFY(estimate >= 0 && estimate < trained.messages.indexOf("Epoch 1"));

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
        const auto obstacle = [&](const QString& project, const QStringList& more = {}) {
            const QString messages =
                refusal(QStringList{"evaluate", project, "--recipe", "lite"} + more);
            return messages.contains("Estimated time") ? QString() : messages;
        };
        QVERIFY(obstacle(makeProject(2, 10)).contains("has 20 ratings, and needs 100"));
        QVERIFY(obstacle(makeProject(1, 100)).contains("rated on one prompt"));
        QVERIFY(obstacle(makeProject(1, 5, Rater::Kind::Model)).contains("no essay that a person"));
        QVERIFY(obstacle(m_project, {"--set", "rate=fast"}).contains("rate cannot be"));
        QVERIFY(obstacle(m_project, {"--folds", "absent"}).contains("column \"absent\""));
        QVERIFY(obstacle(m_project, {"--set", "language=ar"}).contains("None of the rated essays"));
        QVERIFY(refusal({"train", m_project, "--name", "Lite"}).contains("already"));
    }

    void arabicEssaysGetAnArabicRecipe()
    {
        const RatedAssignment one{{.rubric = {"ours"}}, {{.text = "ذهبت إلى المدرسة في الصباح."}}};
        const Recipe onePrompt = chooseRecipe({one}).recipe;
        QVERIFY(onePrompt.isMlpas() && onePrompt.language == "ar");
        QCOMPARE(onePrompt.backbone, readRecipe("arabic").backbone);
        QCOMPARE(chooseRecipe({one, one}).recipe.toJson(), readRecipe("arabic").toJson());
    }

    void modelsAreNamedComparedAndMoved()
    {
        succeed({"train", m_project, "--recipe", "lite", "--name", "Year 9"});
        succeed({"evaluate", m_project, "--recipe", "lite", "--by", "prompt", "--count", "2"});
        succeed({"models", "rename", "year 9", "Year 10"});
        const QString compared = succeed({"models", "show", "Year 10", "starter"}).output;
        QVERIFY2(compared.contains("in 2 folds of unseen prompts"), qPrintable(compared));
        QVERIFY(compared.contains("inputDropout") && !compared.contains("hiddenWidth"));

        const QString file = m_folder.filePath("sent.tmodel");
        succeed({"models", "export", "Year 10", file});
        QVERIFY(refusal({"models", "import", file}).contains("already, as \"Year 10\""));
        succeed({"models", "delete", "Year 10"});
        QVERIFY(refusal({"models", "show", "Year 10"}).contains("no model"));
        QVERIFY(refusal({"models", "delete", "lite"}).contains("comes with Traitmark"));
        QVERIFY(refusal({"models", "delete", file}).contains("not one of your models"));

        const QByteArray whole = readFile(file);
        const QString damaged = m_folder.filePath("damaged.tmodel");
        QVERIFY(refusal({"models", "import", writeFile(damaged, whole.chopped(9))})
                    .contains("cut short"));
        writeFile(damaged, whole.chopped(4) + QByteArray(4, '\xff'));
        QVERIFY(refusal({"models", "import", damaged}).contains("not a number"));
        QVERIFY(!succeed({"models"}).output.contains("Year"));

        succeed({"models", "import", file});
        QCOMPARE(succeed({"models", "show", "Year 10", "starter"}).output, compared);
    }

    void twoModelsNeverShareANameInAProject()
    {
        const auto storedName = [&](const QString& model) {
            const Outcome scored =
                succeed({"score", m_project, "--assignment", "Task 0", "--model", model, "--json"});
            return QJsonDocument::fromJson(scored.output)[0]["model"].toString();
        };
        const QString first = m_folder.filePath("first.tmodel");
        const QString second = m_folder.filePath("second.tmodel");
        for (const QString& file : {first, second}) {
            succeed({"train", m_project, "--recipe", "lite", "--name", "twin", "-o", file, "--set",
                     file == first ? "seed=2" : "seed=3", "--set", "epochs=1"});
        }
        QCOMPARE(storedName(first), "twin");
        const QString other = storedName(second);
        QVERIFY(other.startsWith("twin ("));

        succeed({"models", "import", first});
        succeed({"models", "rename", "twin", "elder"});
        QCOMPARE(storedName("elder"), "elder");
        Project project(m_project);
        const qint64 assignment = listAssignments(project).front().key;
        QCOMPARE(listModels(project, assignment), (QStringList{"elder", other}));
        QCOMPARE(enrolModel(project, "starter", "0123456789abcdef"), "starter (01234567)");
    }

    void aPromptIsAddedToAModel()
    {
        const QString path = makeProject(1, 120);
        const Outcome base = succeed({"train", path, "--name", "base", "--set", "epochs=1", "--set",
                                      "backbone=" + makeBackbone()});
        QVERIFY(base.messages.contains("the method is MLPAS"));
        QVERIFY(refusal({"train", path, "--from", "base", "--name", "more"})
                    .contains("every rated prompt"));
        Project project(path);
        addRatedPrompts(project, 1, 120);

        const auto score = [&](const QString& task, const QString& model) {
            return QStringList{"score", path, "--assignment", task, "--model", model, "--json"};
        };
        QVERIFY(refusal(score("Task 1", "base")).contains("only the prompts"));
        QVERIFY(refusal({"train", path, "--from", "base", "--name", "more", "--set", "layers=1"})
                    .contains("only these settings"));
        succeed({"train", path, "--from", "base", "--name", "more"});
        succeed(score("Task 1", "more"));
        const auto rawOf = [&](const QString& model) {
            const QJsonDocument essays =
                QJsonDocument::fromJson(succeed(score("Task 0", model)).output);
            return essays[0]["scores"]["fullness"]["raw"].toDouble(-1);
        };
        QCOMPARE_GT(rawOf("base"), 0);
        QCOMPARE(rawOf("more"), rawOf("base"));
    }

    void aPromptIsKnownInEachOfItsWordings()
    {
        const QString path = makeProject(1, 110);
        const QString recipe = m_folder.filePath("worded.json");
        const auto train = [&](const QByteArray& title) {
            writeFile(recipe, R"({"method": "mlpas", "usePrompt": true, "wordings": {")" + title +
                                  R"(": ["The first task, and a word more."]}})");
            return QStringList{"train",    path,
                               "--recipe", recipe,
                               "--name",   "worded",
                               "--set",    "epochs=1",
                               "--set",    "layers=0",
                               "--set",    "pooledLayers=1",
                               "--set",    "backbone=" + makeBackbone()};
        };
        QVERIFY(refusal(train("Task 9")).contains("has wordings for \"Task 9\""));
        succeed(train("Task 0"));
        const auto score = [&](const QString& prompt) {
            return QStringList{"score", path, "--model", "worded", "--prompt", prompt};
        };
        QCOMPARE(succeed(score("The first task, and a word more.")).output,
                 succeed(score("Task 0")).output);
        QVERIFY(refusal(score("Another task.")).contains("only the prompts"));
    }

    void aKilledCrossValidationGivesTheSameTables()
    {
        const QStringList command{
            "evaluate", makeProject(1, 200),          "--count",      "3",    "--set", "epochs=3",
            "--set",    "backbone=" + makeBackbone(), "--checkpoint", "0.001"};
        const QByteArray expected = succeed(command).output;
        killAfter(command, "Fold 2. Epoch 1", 0);
        const Outcome resumed = succeed(command);
        QVERIFY(resumed.messages.contains("Fold 2. Going on from epoch"));
        QVERIFY(!resumed.messages.contains("Fold 1. Epoch"));
        QCOMPARE(resumed.output, expected);
    }

    /// TRAITMARK_KILLS sets how often.
    void aKilledRunGivesTheSameModel()
    {
        const QString model = m_folder.filePath("long.tmodel");
        const QStringList command = longTraining(m_project, model);
        succeed(command);
        const QByteArray expected = readFile(model);
        const QByteArray project = readFile(m_project);
        QFile::remove(model);

        killAfter(command, "Epoch 12", 0);
        QVERIFY(succeed(command).messages.contains("Going on from epoch"));
        QCOMPARE(readFile(model), expected);

        const int kills = qEnvironmentVariableIntValue("TRAITMARK_KILLS");
        for (int kill = 0; kill < std::max(kills, 2); ++kill) {
            const QByteArray cue = QByteArrayList{"", "Estimated", "Epoch"}[2 - kill % 3];
            killAfter(command, cue, QRandomGenerator::global()->bounded(400));
            QCOMPARE(readFile(m_project), project);
            QCOMPARE(readFile(model), expected);
        }
        QFile::remove(model);
        succeed(command);
        QCOMPARE(readFile(model), expected);
        QCOMPARE(checkpointFiles(), QStringList());
    }

    void aRunOutlivesACacheThatCannotBeWritten()
    {
        const QString notAFolder = writeFile(m_folder.filePath("blocked"), "");
        const Outcome trained = runTraitmark(
            {"train", m_project, "--recipe", "lite", "--set", "epochs=1", "--name", "unsaved"},
            {"XDG_CACHE_HOME=" + notAFolder});
        QCOMPARE(trained.exitCode, 0);
        QCOMPARE(trained.messages.count("The run cannot be saved"), 1);
    }

    void aRemovedStudentIsInNoCheckpoint()
    {
        const QString path = makeProject(2, 60);
        killAfter(longTraining(path, m_folder.filePath("gone.tmodel")), "Epoch 12", 0);
        QVERIFY(checkpointFiles().filter("/state").size() == 1);

        ProjectThread store(path);
        const qint64 learned = store.call([](Project& p) { return essayKeys(p, 1).front(); });
        const QString text = store.call([&](Project& p) { return loadEssay(p, learned).text; });
        for (const QString& file : checkpointFiles())
            QVERIFY(!readFile(file).contains(text.first(20).toUtf8()));

        const Essay stranger{.id = "unrated", .text = "An essay that no model learned from."};
        removeEssays(store,
                     store.call([&](Project& p) { return addEssays(p, 1, {&stranger, 1}); }));
        QVERIFY(!checkpointFiles().isEmpty());
        removeEssays(store, {&learned, 1});
        QCOMPARE(checkpointFiles(), QStringList());
    }
};

QTEST_GUILESS_MAIN(TrainingCommandsTest)
#include "training_commands_test.moc"
