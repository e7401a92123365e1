#include "core/formats/table.h"
#include "core/store/project_thread.h"
#include "core/workflow/importing.h"
#include "tests/support/support.h"
#include "tests/training/rated_project.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/reach.h"
#include "ui/models/trainer.h"
#include "ui/session/scoring.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

void openModels(Driver& driver, const Session::Prepare& prepare)
{
    qputenv("XDG_DATA_HOME", driver.path("data").toLocal8Bit());
    driver.openNew(prepare);
    driver.showPage(PageId::Models);
}

qint64 ratedProject(ProjectThread& store)
{
    return store.call([](Project& project) { return addRatedPrompts(project, 4, 60); });
}

void pick(Driver& driver, const QString& name, const QString& start)
{
    auto* box = driver.find<QComboBox>(name);
    box->setCurrentIndex(box->findText(start, Qt::MatchStartsWith));
    Q_EMIT box->activated(box->currentIndex());
    driver.settle();
}

void selectModel(Driver& driver, const QString& name)
{
    driver.find<QTabWidget>("modelTabs")->setCurrentIndex(0);
    auto* list = driver.find<QListWidget>("modelList");
    list->setCurrentItem(list->findItems(name, Qt::MatchExactly).at(0),
                         QItemSelectionModel::ClearAndSelect);
}

/// Fills the dialog in for `lite`, up to the Start button.
void setUpTraining(Driver& driver, const QString& name, const QString& epochs)
{
    driver.click("trainModel");
    driver.fill("modelName", name);
    pick(driver, "recipe", "lite");
    driver.find<QTabWidget>("trainTabs")->setCurrentIndex(1);
    driver.fill("epochs", epochs);
    driver.fill("patience", epochs);
    driver.click("accept");
}

QString bannerText(Driver& driver, const QString& name)
{
    return driver.find<Banner>(name)->text();
}

} // namespace

class ModelsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void obstaclesAreExplainedInTheDialog()
    {
        Driver driver;
        openModels(driver, [](ProjectThread& store) {
            return store.call([](Project& project) { return addRatedPrompts(project, 2, 10); });
        });
        driver.click("trainModel");
        QVERIFY(driver.text("reason").contains("MAPLE"));
        QVERIFY(bannerText(driver, "verdict").contains("has 20 ratings, and needs 100"));
        QVERIFY(!driver.find("accept")->isEnabled());
        QCOMPARE(unreachable(driver.top()).join(", "), "");

        driver.find<QTabWidget>("trainTabs")->setCurrentIndex(1);
        driver.fill("rate", "fast");
        QVERIFY(bannerText(driver, "verdict").contains("rate cannot be"));
        QVERIFY(driver.shows("gateRank") && !driver.shows("useProjection"));
        pick(driver, "method", "mlpas");
        QVERIFY(!driver.shows("gateRank") && driver.shows("useProjection"));
        QCOMPARE(unreachable(driver.top()).join(", "), "");
    }

    void aCancelledRunResumesToTheSameModel()
    {
        Driver driver;
        openModels(driver, ratedProject);
        setUpTraining(driver, "Whole", "40");
        QVERIFY(bannerText(driver, "verdict").contains("Estimated time"));
        QVERIFY(bannerText(driver, "verdict").contains("Left out: \"flat\""));
        driver.click("accept");
        QVERIFY(driver.text("runState").startsWith("Finished"));
        QVERIFY(!driver.shows("unfinishedRun"));
        const QByteArray whole = bytesOf(findModel("Whole"));
        deleteModel(findModel("Whole"));

        const Trainer& trainer = Trainer::of(driver.session());
        const auto points = [&] { return trainer.run()->curves.front().points.size(); };
        const auto cancelling = connect(&trainer, &Trainer::advanced, this, [&] {
            if (points() == 25)
                driver.find<QAbstractButton>("cancelTraining")->click();
        });
        setUpTraining(driver, "Whole", "40");
        driver.click("accept");
        disconnect(cancelling);
        QCOMPARE(driver.text("runState"), "Stopped.");
        QCOMPARE(listLibrary().models.size(), 2);

        driver.session().open(driver.path("test.traitmark"));
        driver.settle();
        driver.showPage(PageId::Models);
        std::vector<std::size_t> lengths;
        connect(&trainer, &Trainer::advanced, this, [&] { lengths.push_back(points()); });
        QVERIFY(bannerText(driver, "unfinishedRun").contains("Whole"));
        driver.find("unfinishedRun")->findChild<QAbstractButton*>("bannerAction")->click();
        driver.settle();
        QCOMPARE_GE(lengths.front(), 25);
        QCOMPARE(lengths.back(), 400);
        QCOMPARE(bytesOf(findModel("Whole")), whole);
        QVERIFY(driver.find("lossChart")->accessibleDescription().contains("0."));
    }

    void aTrainedModelScoresAndTravels()
    {
        Driver driver;
        openModels(driver, ratedProject);
        const auto scorer = [&] { return driver.session().essays().front().scores.model; };
        setUpTraining(driver, "Ours", "5");
        driver.click("accept");
        driver.click("useTrained");
        QCOMPARE(scorer(), "Ours");
        QVERIFY(driver.session().essays().front().scores.traits.contains("fullness"));
        driver.trigger("scoreAgain");
        QCOMPARE(scorer(), "Ours");

        selectModel(driver, "Ours");
        const QAbstractItemModelTester tester(driver.find<QTableView>("modelFacts")->model());
        QCOMPARE(unreachable(driver.top()).join(", "), "");
        driver.click("renameModel");
        driver.fill("modelName", "<b>Year 9</b>");
        driver.click("accept");
        QVERIFY(driver.text("subtitle").contains("<b>Year 9</b>"));
        driver.click("exportModel");
        driver.chooseFile(driver.path("sent.tmodel"));
        driver.click("deleteModel");
        driver.click("accept");

        QVERIFY(bannerText(driver, "modelTrouble").contains("not on this computer"));
        driver.trigger("scoreAgain");
        QVERIFY(driver.banner().contains("not among the models on this computer"));
        QCOMPARE(scorer(), "Ours");

        driver.click("importModel");
        driver.chooseFile(driver.path("sent.tmodel"));
        QVERIFY(!driver.shows("modelTrouble"));
        driver.trigger("scoreAgain");
        QCOMPARE(scorer(), "<b>Year 9</b>");
        driver.click("useDefault");
        QCOMPARE(scorer(), "lite");
    }

    void aPromptIsAddedToAModel()
    {
        Driver driver;
        const auto addPrompt = [](ProjectThread& store) {
            return store.call([](Project& project) { return addRatedPrompts(project, 1, 120); });
        };
        openModels(driver, addPrompt);
        driver.click("trainModel");
        QVERIFY(driver.text("reason").contains("MLPAS"));
        driver.fill("modelName", "Base");
        driver.find<QTabWidget>("trainTabs")->setCurrentIndex(1);
        driver.fill("backbone", writeTinyBackbone(driver.path("backbone")));
        driver.fill("epochs", "1");
        driver.click("accept");
        driver.click("accept");

        addPrompt(*driver.session().store());
        selectModel(driver, "Base");
        driver.click("addPrompts");
        driver.fill("modelName", "More");
        driver.click("accept");
        driver.click("accept");
        QCOMPARE(findModel("Base").card.prompts.size(), 1);
        QCOMPARE(findModel("More").card.prompts.size(), 2);
    }

    void aModelIsCrossValidated()
    {
        Driver driver;
        openModels(driver, ratedProject);
        setUpTraining(driver, "Ours", "5");
        driver.click("accept");
        selectModel(driver, "Ours");
        driver.click("validateModel");
        pick(driver, "holdOut", "Whole prompts");
        driver.click("accept");
        driver.click("accept");

        QCOMPARE(driver.find<QTableView>("byTrait")->model()->rowCount(), 2);
        QCOMPARE(driver.find<QTableView>("byPrompt")->model()->rowCount(), 5);
        const CrossValidated figure = findModel("Ours").crossValidated.value_or(CrossValidated());
        QVERIFY(figure.byPrompt && figure.folds == 4 && figure.qwk > 0.7);
        driver.click("saveTables");
        driver.chooseFile(driver.path("tables.csv"));
        const Table saved = readTable(driver.path("tables.csv"));
        QCOMPARE_LT(std::abs(*saved.numbers(saved.require({"qwk"})).at(1) - figure.qwk), 1e-3);
    }

    void cancellingKeepsTheScoresAlreadyShown()
    {
        qputenv("TRAITMARK_THREADS", "1"); // So that the job lasts until it can be cancelled.
        const auto restore = qScopeGuard([] { qunsetenv("TRAITMARK_THREADS"); });
        Driver driver;
        driver.openNew([](ProjectThread& store) {
            return store.call([](Project& project) { return addRatedPrompts(project, 1, 1500); });
        });
        Session& session = driver.session();
        const auto scored = [&] {
            return std::ranges::count_if(
                session.essays(), [](const EssayRow& row) { return !row.scores.model.isEmpty(); });
        };
        session.scoring().score();
        while (scored() == 0 || !session.activity().status())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        const auto shown = scored();
        session.activity().cancelShown();
        driver.settle();
        QCOMPARE(scored(), shown);
        QVERIFY(session.scoring().checkStored());
    }
};

QTEST_MAIN(ModelsPageTest)
#include "models_page_test.moc"
